import { mkdirSync, symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { MOST_RESULTS, sarifLog } from '../../src/report/sarif/log.ts';
import { writeTree } from '../support/files.ts';
import { checkOf, finding, home, labelled, linkedPair, poster, vault } from './checks.ts';
import { sarifFaults } from './schemas.ts';

async function runOf(command, skills, options = {}, cwd = home()) {
  const log = sarifLog((await checkOf(command, skills, options)).report, new Map(), cwd);
  expect(sarifFaults(log)).toEqual([]);
  return { ...log.runs[0], log };
}

const placeOf = ({ physicalLocation: { artifactLocation, region } }) => `${artifactLocation.uri}:${region.startLine}`;
const odd = (more, placement = {}) => labelled('odd', {}, { findings: [finding('WARN', more)], ...placement });

it('places a route in one skill, with its partner as a related location', async () => {
  mkdirSync(home('.git'));
  const { results, tool } = await runOf('audit', [vault(), poster()], {}, home('docs'));
  expect(results).toHaveLength(1);
  expect(results[0]).toMatchObject({ ruleId: 'credential-theft/open', level: 'error', suppressions: [] });
  expect(results[0].locations.map(placeOf)).toEqual(['skills/vault/run.sh:1']);
  expect(results[0].relatedLocations.map(placeOf)).toEqual(['skills/vault/run.sh:1', 'skills/poster/run.sh:1']);
  expect(results[0].message.text).toContain('[poster](2) can send to any address');
  const filled = { text: expect.stringMatching(/\w/) };
  expect(tool.driver.rules).toMatchObject([
    { id: 'credential-theft/open', shortDescription: filled, fullDescription: filled, help: filled },
  ]);
});

it('gives a linked route as a code flow', async () => {
  const { results } = await runOf('audit', linkedPair());
  expect(results[0].codeFlows[0].threadFlows[0].locations.map(({ location }) => placeOf(location))).toEqual([
    'skills/collector/collect.sh:2',
    'skills/collector/collect.sh:3',
    'skills/uploader/send.sh:4',
    'skills/uploader/send.sh:5',
  ]);
});

it('keeps a fingerprint when lines and checkouts move, and not when the behaviour does', async () => {
  const printOf = async (skill) => (await runOf('scan', [skill])).results[0].partialFingerprints;
  const first = await printOf(odd({}));
  expect(await printOf(odd({ line: 90 }, { path: home('elsewhere/odd') }))).toEqual(first);
  expect(await printOf(odd({ excerpt: 'something else' }))).not.toEqual(first);
});

it('turns a waiver into a suppression', async () => {
  const { results } = await runOf('scan', [odd({})], { waivers: [{ rule: 'made-up-rule', skill: 'odd' }] });
  expect(results[0].suppressions).toEqual([{ kind: 'external', status: 'accepted', justification: 'We reviewed it' }]);
});

it.each([
  [{ file: 'a b/#1%é?.sh' }, 'skills/odd/a%20b/%231%25%C3%A9%3F.sh:7'],
  [{ file: 'tools.zip!/run.sh' }, 'skills/odd/tools.zip:1'],
  [{ file: '.', line: 1 }, 'skills/odd/SKILL.md:1'],
])('places %j on a file of the repository', async (location, place) => {
  expect((await runOf('scan', [odd(location)])).results[0].locations.map(placeOf)).toEqual([place]);
});

it('resolves a linked folder and a single-file skill', async () => {
  writeTree(home(), { 'real/odd/SKILL.md': '', 'commands/ship.md': '' });
  symlinkSync(home('real'), home('skills'));
  const { results } = await runOf('scan', [odd({}), odd({ file: 'ship.md' }, { path: home('commands/ship.md') })]);
  expect(results.map(({ locations }) => placeOf(locations[0]))).toEqual(['real/odd/SKILL.md:7', 'commands/ship.md:7']);
});

it('prefers a location inside the repository', async () => {
  const { results } = await runOf(
    'audit',
    [vault(), poster('poster', { path: home('shop/poster') })],
    {},
    home('shop'),
  );
  expect(results[0].locations.map(placeOf)).toEqual(['poster/run.sh:1']);
  expect(placeOf(results[0].relatedLocations[0])).toMatch(/^file:\/\/.*\/skills\/vault\/run\.sh:1$/);
});

it("does not let a skill's name become a link", async () => {
  const { results } = await runOf('audit', [vault('[x](y) {0}'), poster()]);
  expect(results[0].message.text).toContain('[\\[x\\](y) {{0}}](1)');
});

it("stays within GitHub's limits, keeps the worst, and says what it left out", async () => {
  const findings = Array.from({ length: MOST_RESULTS + 10 }, (_, at) => finding('WARN', { excerpt: `line ${at}` }));
  const skills = [labelled('noisy', {}, { findings }), labelled('bad', {}, { findings: [finding('BLOCK')] })];
  const { results, invocations, log } = await runOf('scan', skills);
  expect(results).toHaveLength(MOST_RESULTS);
  expect(results[0].properties.level).toBe('BLOCK');
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('11 results did not fit');
  expect(gzipSync(JSON.stringify(log)).length).toBeLessThan(10_000_000);
});
