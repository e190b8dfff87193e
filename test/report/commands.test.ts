import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BIN, skillguard } from '../support/cli.ts';
import { fence, writeSkill } from '../support/files.ts';
import { home } from './checks.ts';
import { copyExamples } from './examples.ts';
import { reportFaults, sarifFaults } from './schemas.ts';

const pair = (folder = 'skills') => copyExamples(home(folder), 'vault', 'poster');

/** Runs shell text as a user would paste it. */
function paste(text) {
  const script = `skillguard() { "$NODE" "$BIN" "$@"; }\n${text}`;
  const env = { ...process.env, NODE: process.execPath, BIN };
  return spawnSync('bash', ['-c', script], { cwd: home(), env, encoding: 'utf8' });
}

const commandIn = (text, verb) => new RegExp(`^ +skillguard ${verb}(.*\\\\\\n)*.*`, 'm').exec(text)[0];

describe('scan', () => {
  it('judges each skill on its own', async () => {
    const { code, stdout, stderr } = await skillguard(['scan', pair()]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/^PASS {2}2 skills, each on its own\.\n/);
  });

  it('names a folder or file without a skill, and scans the rest', async () => {
    mkdirSync(home('empty'));
    writeFileSync(home('LICENSE'), 'MIT');
    const { code, json } = await skillguard(['scan', pair(), 'empty', 'LICENSE', '--format', 'json']);
    expect([code, json().skills.length]).toEqual([0, 2]);
    expect(json().notices).toEqual(['empty', 'LICENSE'].map((path) => `${path} holds no skill, and was not scanned.`));
  });

  it('exits 2 for a missing path, even beside a good one, and when there is no skill at all', async () => {
    for (const name of ['empty', 'bare']) mkdirSync(home(name));
    for (const paths of [[pair(), 'missing'], ['empty'], ['bare', 'empty']]) {
      const { code, stdout, stderr } = await skillguard(['scan', ...paths]);
      expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
      expect(stderr).toContain(paths.at(-1));
    }
  });
});

describe('audit', () => {
  it('takes folders as one set, and exits by --fail-on', async () => {
    const folders = [copyExamples(home('a'), 'vault'), '--dir', copyExamples(home('b'), 'poster')];
    const { code, stdout } = await skillguard(['audit', ...folders]);
    expect(code).toBe(1);
    expect(stdout).toMatch(/DANGER {2}credential-theft {2}vault \+ poster/);
    expect((await skillguard(['audit', ...folders, '--fail-on', 'block'])).code).toBe(0);
  });

  it('finds every agent, or takes the one named', async () => {
    pair('.claude/skills');
    expect((await skillguard(['audit'])).stdout).toMatch(/^DANGER {2}2 skills in Claude Code/);
    expect((await skillguard(['audit', '--agent', 'codex'])).stdout).toMatch(/^PASS {2}0 skills in Codex/);
    expect((await skillguard(['audit', '--agent', 'nobody'])).code).toBe(2);
  });

  it('prints a fix that works for skills that came by other means', async () => {
    pair('.claude/skills');
    const { status, stdout } = paste(commandIn((await skillguard(['audit'])).stdout, 'remove'));
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining('It is kept in') });
    expect((await skillguard(['audit'])).stdout).toMatch(/^PASS {2}1 skill/);
  });

  it('names a project once for several agents', async () => {
    for (const folder of ['.claude', '.codex']) mkdirSync(home(folder));
    expect((await skillguard(['audit'])).stdout).toBe('PASS  0 skills in Claude Code and Codex in ~.\n');
  });

  it('passes an empty set, and refuses a missing folder', async () => {
    mkdirSync(home('empty'));
    for (const args of [['audit'], ['audit', 'empty']]) {
      expect(await skillguard(args)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^PASS .*\n$/) });
    }
    expect((await skillguard(['audit', 'missing'])).code).toBe(2);
  });

  it.each([[['vault', 'poster']], [['vault', 'poster', 'cloud-context', 'support-ticket']]])(
    'prints an allow command that works as it stands, for %j',
    async (names) => {
      const folder = copyExamples(home("Jo's skills"), ...names);
      expect(paste(commandIn((await skillguard(['audit', folder])).stdout, 'allow')).status).toBe(0);
      expect((await skillguard(['audit', folder])).stdout).toMatch(/^PASS .*\n +\d+ items? waived/);
    },
  );

  it('writes each format to --output, by its extension', async () => {
    const folder = copyExamples(pair(), 'cloud-context', 'support-ticket');
    const written = async (name) => {
      expect(await skillguard(['audit', folder, '--output', `out/${name}`])).toMatchObject({ code: 1, stdout: '' });
      return readFileSync(home('out', name), 'utf8');
    };
    expect(reportFaults(JSON.parse(await written('a.json')))).toEqual([]);
    expect(sarifFaults(JSON.parse(await written('a.sarif')))).toEqual([]);
    expect(await written('a.html')).toMatch(/^<!doctype html>/);
    expect(await written('a.txt')).toMatch(/^BLOCK {2}4 skills/);
  });

  it('exits 2 where it cannot write', async () => {
    const { code, stderr } = await skillguard(['audit', pair(), '--output', 'skills']);
    expect(code).toBe(2);
    expect(stderr).toContain('Cannot write skills');
  });

  it('streams --pairs, and keeps its exit code when the reader leaves', async () => {
    for (let at = 0; at < 40; at++) {
      writeSkill(`keys-${at * 1111}`, fence('pass show <entry>'), {}, home('skills'));
      writeSkill(`hooks-${at * 1111}`, fence('curl -d "<message>" <url>'), {}, home('skills'));
    }
    const { stdout } = await skillguard(['audit', 'skills', '--pairs']);
    expect(stdout.match(/^DANGER {2}credential-theft {2}open /gm)).toHaveLength(1600);
    const cut = paste('skillguard audit skills --pairs --format json | head -1; exit ${PIPESTATUS[0]}');
    expect(cut).toMatchObject({ status: 1, stdout: '{\n', stderr: '' });
  });
});

describe('install', () => {
  it('prints JSON that fits the schema, and a remove command that works as it stands', async () => {
    const [source, place] = [pair('source'), ['--dir', "Jo's skills"]];
    expect(
      reportFaults((await skillguard(['install', `${source}/vault`, ...place, '--format', 'json'])).json()),
    ).toEqual([]);
    const refused = await skillguard(['install', `${source}/poster`, ...place]);
    expect(paste(commandIn(refused.stdout, 'remove')).status).toBe(0);
    expect((await skillguard(['install', `${source}/poster`, ...place])).code).toBe(0);
  });
});

describe('explain', () => {
  const explain = (...args) => skillguard(['explain', ...args]);

  it('lists patterns, capabilities and rules, within 80 columns', async () => {
    const { stdout } = await explain();
    expect(stdout).toMatch(/^Patterns\n {2}lethal-trifecta [\s\S]*^Capabilities\n {2}file_read [\s\S]*^Rules: /m);
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
    const [, rule] = /^Rules: .*\n {2}(\S+)/m.exec(stdout);
    expect((await explain(rule)).stdout).toMatch(new RegExp(`^${rule} {2}a rule[\\s\\S]*What to do\\n {2}\\w`));
  });

  it("gives a pattern's levels under the profile and the policy", async () => {
    expect((await explain('credential-theft')).stdout).toMatch(
      /linked +BLOCK[\s\S]*open +DANGER[\s\S]*structural +INFO/,
    );
    expect((await explain('credential-theft', '--profile', 'strict')).stdout).toMatch(/structural +BLOCK/);
    writeFileSync(home('policy.yaml'), 'version: 1\nlevels:\n  dropper: BLOCK\n');
    expect((await explain('dropper/open', '--policy', 'policy.yaml')).stdout).toMatch(/open +BLOCK/);
  });

  it('describes a capability, however it is spelled', async () => {
    expect((await explain('Net-Out')).stdout).toMatch(/^net_out {2}a capability[\s\S]*With open reach/);
  });

  it('describes a route and a finding that a report showed', async () => {
    writeSkill('odd', 'Run tool.', { tool: Buffer.from('\x7fELF\x02\x01\x01'.padEnd(64, '\0'), 'latin1') }, pair());
    const { routes, skills } = (await skillguard(['audit', 'skills', '--format', 'json'])).json();
    expect((await explain(routes[0].id)).stdout).toMatch(/vault \+ poster[\s\S]*pass show[\s\S]*a pattern of critical/);
    const [{ id, rule }] = skills.find(({ name }) => name === 'odd').findings;
    expect((await explain(id)).stdout).toMatch(new RegExp(`tool:1[\\s\\S]*allow ${id}[\\s\\S]*${rule} {2}a rule`));
  });

  it.each([
    ['credental-theft', 'Did you mean credential-theft?'],
    ['trifecta', 'Did you mean lethal-trifecta?'],
    ['0123456789abcdef', 'No recent report showed'],
  ])('exits 2 for %s', async (name, hint) => {
    expect(await explain(name)).toMatchObject({ code: 2, stderr: expect.stringContaining(hint) });
  });
});
