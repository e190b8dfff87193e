import { expect, it } from 'vitest';
import { jsonChunks } from '../../src/report/json.ts';
import { checkOf, crowd, finding, labelled, linkedPair, poster, vault } from './checks.ts';
import { reportFaults } from './schemas.ts';

const printed = (report, routes = undefined) => [...jsonChunks(report, routes)].join('');

it.each(['scan', 'audit', 'install'])('a report of %s fits the published schema', async (command) => {
  const odd = labelled('odd', {}, { findings: [finding('WARN', { unread: true, target: 'x' })] });
  const waivers = [
    { rule: 'made-up-rule', skill: 'odd', expires: '2999-01-01' },
    { rule: 'made-up-rule', skill: 'gone', expires: '2001-01-01' },
  ];
  const others = command === 'install' ? [vault()] : [];
  const { report } = await checkOf(command, [...crowd(64), ...linkedPair(), odd], { others, waivers });
  expect(report.routes.length).toBeGreaterThan(0);
  expect(reportFaults(JSON.parse(printed(report)))).toEqual([]);
  expect(reportFaults({ ...report, verdict: 'FINE' })).toHaveLength(1);
});

it('escapes controls, and still gives back the same text', async () => {
  const name = 'v\x1b[2J\x9b\x7f\u202e\u2028\u{e0041}\ud800';
  const { report } = await checkOf('audit', [vault(name), poster()]);
  const text = printed(report);
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}\p{Zl}\p{Cs}]/u);
  expect(JSON.parse(text)).toEqual(JSON.parse(JSON.stringify(report)));
});

it('lists every route in place of the strongest few', async () => {
  const check = await checkOf('audit', crowd(64));
  const { routes, sets } = JSON.parse(printed(check.report, check.allRoutes()));
  expect(routes).toHaveLength(sets[0].patterns.reduce((sum, { routeCount }) => sum + routeCount, 0));
  expect(routes.length).toBeGreaterThan(check.report.routes.length * 10);
});
