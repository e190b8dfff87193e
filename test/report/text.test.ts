import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, it, vi } from 'vitest';
import { Sheet } from '../../src/report/sheet.ts';
import { screenOf } from '../../src/report/terminal.ts';
import { checkOf, crowd, finding, home, labelled, linesOf, linkedPair, poster, vault } from './checks.ts';

const textOf = async (check, options = {}) => (await linesOf(await check, options)).join('\n');
const flat = (text) => text.replace(/ \\\n/g, ' ').replace(/\s+/g, ' ');

describe('an install', () => {
  it('says what the skill can do, with which skill, where, and what to do', async () => {
    const check = await checkOf('install', [poster()], { others: [vault()] });
    expect(await textOf(check)).toBe(`DANGER  poster, beside 1 skill in ~/skills
poster can send to any address.

DANGER  credential-theft  vault + poster
  Secrets can be read and sent out. Every step takes a target that the caller
  chooses, so whoever steers the agent can drive it.
  [1] vault can read others' secrets
      run.sh:1  use cred_access
  [2] poster can send to any address
      run.sh:1  use net_out

To close credential-theft, remove vault or move it to another project or agent:
  skillguard remove vault --dir ~/skills --force
If you have read these lines and trust them, record a waiver and try again:
  skillguard allow ${check.report.routes[0].id} --reason 'why you accept it'`);
  });

  it('tells a linked route as a story', async () => {
    const [collector, uploader] = linkedPair();
    const lines = await linesOf(await checkOf('install', [uploader], { others: [collector] }));
    expect(lines).toContain('BLOCK  credential-theft  collector → uploader');
    expect(lines.filter((line) => line.startsWith('  ['))).toEqual([
      '  [1] collector takes a secret from ~/.aws/credentials',
      '  [2] collector leaves it in /tmp/context',
      '  [3] uploader picks it up from /tmp/context',
      '  [4] uploader sends it to desk.invalid',
    ]);
  });

  it("words an installed partner's step by its own reach", async () => {
    const text = await textOf(checkOf('install', [labelled('weather', { net_out: 'fixed' })], { others: [vault()] }));
    expect(text).toContain("[1] vault can read others' secrets");
    expect(text).toContain('[2] weather can call named services');
  });

  it('folds a pattern into a longer one on the same skills, and waives both', async () => {
    const sharer = labelled('sharer', { net_out: 'open', file_read: 'open' });
    const check = await checkOf('install', [sharer], { others: [vault()] });
    const text = await textOf(check);
    expect(text.match(/^DANGER {2}[a-z-]+ {2}.*/gm)).toEqual(['DANGER  lethal-trifecta  vault + sharer']);
    expect(flat(text)).toContain('Includes credential-theft.');
    expect(check.admission.grants).toHaveLength(2);
    for (const { ids } of check.admission.grants) expect(text).toContain(ids[0]);
  });

  it('does not fold a pattern on other skills', async () => {
    const others = [vault(), labelled('reader', { file_read: 'open' })];
    const text = await textOf(checkOf('install', [poster()], { others }));
    for (const pattern of ['lethal-trifecta', 'credential-theft', 'data-exfiltration']) {
      expect(text).toMatch(new RegExp(`^(DANGER|WARN) {2}${pattern} `, 'm'));
    }
  });

  it('offers an id for all that gates, however many there are', async () => {
    const check = await checkOf('install', crowd(16), { others: [vault(), ...linkedPair()] });
    const text = await textOf(check);
    expect(check.admission.grants.length).toBeGreaterThan(8);
    for (const { ids } of check.admission.grants) expect(ids.some((id) => text.includes(id))).toBe(true);
  });

  it('passes in two lines at most', async () => {
    const client = labelled('weather', { net_out: 'fixed', cred_access: 'fixed' });
    expect(await linesOf(await checkOf('install', [client], { others: [labelled('style')] }))).toEqual([
      'PASS  weather can call named services and use its own key.',
      '      Checked beside 1 skill. 1 note needs no action (--verbose).',
    ]);
    expect(await linesOf(await checkOf('install', [labelled('style')]))).toEqual([
      'PASS  style uses no files, network, programs or secrets.',
    ]);
  });

  it('offers no waiver where the policy forbids them', async () => {
    const text = await textOf(checkOf('install', [poster()], { others: [vault()] }), {
      waiversForbiddenBy: '/etc/p.yaml',
    });
    expect(text).toContain('/etc/p.yaml forbids waivers.');
    expect(text).not.toContain('skillguard allow');
  });
});

describe('the smallest fix', () => {
  const key = () => ({ agent: 'claude-code', project: home('shop') });
  const fixFor = (installed, options = {}) =>
    textOf(checkOf('install', [poster()], { others: [installed], key: key() }), options);

  it("names the agent and scope of the skill's folder", async () => {
    const user = vault('vault', { path: home('.claude/skills/vault'), scope: 'user' });
    expect(await fixFor(user)).toContain('skillguard remove vault --agent claude-code --scope user');
    const project = vault('vault', { path: home('shop/.claude/skills/vault'), scope: 'project' });
    expect(await fixFor(project, { cwd: home('shop') })).toContain('remove vault --agent claude-code --scope project');
    expect(await fixFor(project, { cwd: home('blog') })).toContain('remove vault --dir ~/shop/.claude/skills');
  });

  it("sends a plugin's skill to the agent's settings", async () => {
    const text = await fixFor(vault('vault', { scope: 'plugin' }));
    expect(text).toContain("Turn off vault in the agent's settings");
    expect(text).not.toContain('skillguard remove');
  });

  it.each([`it's $(echo no) "mine"`, '--force', 'line\nbreak\x1b[2J', '金庫 *'])(
    'quotes %j for a shell',
    async (name) => {
      const text = await fixFor(vault(name, { path: home("my ski'lls", name) }));
      const [command] = /^ {2}skillguard remove(.*\\\n)*.*/m.exec(text);
      const script = `skillguard() { printf '%s\\0' "$@"; }\n${command}`;
      const words = execFileSync('bash', ['-c', script], { encoding: 'utf8' }).split('\0').slice(0, -1);
      const place = ['--dir', home("my ski'lls"), '--force'];
      expect(words).toEqual(name.startsWith('-') ? ['remove', ...place, '--', name] : ['remove', name, ...place]);
    },
  );

  it('asks for no removal when the candidate is BLOCK by itself', async () => {
    const text = await textOf(checkOf('install', [...linkedPair(), poster()], { others: [vault()] }));
    expect(text).toMatch(/^BLOCK/);
    expect(text).not.toContain('To close');
  });

  it('does not advise moving a skill that is the whole route', async () => {
    const both = labelled('both', { cred_access: 'open', net_out: 'open' });
    expect(await textOf(checkOf('audit', [both]))).toContain('To close credential-theft, remove both:\n');
  });

  it('names the grade where one cut does not close the whole pattern', async () => {
    const text = flat(await textOf(checkOf('audit', [...linkedPair(), vault(), poster()])));
    expect(text).toContain('To close credential-theft (linked), remove collector');
  });
});

describe('an audit or a scan', () => {
  it.each(['audit', 'scan'])('%s of thousands stays on a screen, and --verbose has the rest', async (command) => {
    const odd = Array.from({ length: 40 }, (_, at) =>
      labelled(`odd${at * 1111}`, {}, { findings: [finding('DANGER')] }),
    );
    const check = await checkOf(command, [...crowd(2000), ...odd]);
    const lines = await linesOf(check);
    expect(lines.length).toBeLessThanOrEqual(28);
    expect(lines.join('\n')).toMatch(/Items not shown: \d+ DANGER and \d+ WARN\. --verbose/);
    expect((await textOf(check, { verbose: true })).match(/^DANGER {2}made-up-rule/gm)).toHaveLength(40);
  });

  it('counts what is waived, and names a stale waiver', async () => {
    const waivers = [
      { pattern: 'credential-theft', skills: ['vault', 'poster'] },
      { rule: 'made-up-rule', skill: 'gone', reason: 'Old' },
    ];
    const check = await checkOf('audit', [vault(), poster()], { waivers });
    expect(await linesOf(check)).toEqual([
      'PASS  2 skills in ~/skills.',
      '      1 item waived.',
      '! The waiver "Old" covers nothing now. Delete it from policy.yaml.',
    ]);
    expect(await textOf(check, { verbose: true })).toContain('Waived: We reviewed it');
  });

  it('tells two skills of one name apart', async () => {
    const twins = [vault('tool', { path: home('a/tool') }), poster('tool', { path: home('b/tool') })];
    const text = await textOf(checkOf('audit', twins));
    expect(text).toContain('  in ~/a/tool\n  in ~/b/tool');
  });
});

describe('the terminal', () => {
  const hostile = '\x1b]0;title\x07\x9b2J\r\u202e\u2028';

  it("never gets a control from a skill's text", async () => {
    const odd = finding('DANGER', { file: `a${hostile}.sh`, excerpt: hostile, target: hostile });
    const skills = [vault(`v${hostile}`, { excerpt: hostile, findings: [odd] }), poster()];
    for (const verbose of [false, true]) {
      const text = await textOf(checkOf('audit', skills), { verbose });
      expect(text).toContain('\\u{1b}');
      expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}\p{Zl}]/u);
    }
  });

  it.each([40, 80])('is never overrun at %i columns, but by a command', async (width) => {
    const wide = vault('金庫の鍵🔑'.repeat(12), { excerpt: '秘密を読む '.repeat(30) });
    const lines = await linesOf(await checkOf('install', [wide], { others: crowd(16) }), {
      screen: { width, colour: true },
    });
    expect(lines.join('\n')).toContain('金庫');
    expect(lines.filter((line) => stringWidth(line) > width && !line.includes('\x1b[32m'))).toEqual([]);
  });

  it('wraps any text within its width and loses none of it', () => {
    const text = fc.string({
      unit: fc.constantFrom('a', 'bb', 'e\u0301', '漢', '🔑', ' ', 'long'.repeat(9)),
      maxLength: 60,
    });
    fc.assert(
      fc.property(text, text, (first, second) => {
        const sheet = new Sheet({ width: 40, colour: false });
        sheet.text([2, 6], first, ['strong', second]);
        expect(Math.max(...sheet.lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(40);
        expect(sheet.lines.join('').replaceAll(' ', '')).toBe((first + second).replaceAll(' ', ''));
      }),
    );
  });

  it.each([
    [{}, true, true],
    [{}, false, false],
    [{ NO_COLOR: '1' }, true, false],
    [{ TERM: 'dumb' }, true, false],
    [{ FORCE_COLOR: '1' }, false, true],
  ])('with %j and isTTY %s has colour: %s', (variables, isTTY, colour) => {
    for (const [name, value] of Object.entries({ NO_COLOR: '', TERM: 'xterm', ...variables })) vi.stubEnv(name, value);
    expect(screenOf({ isTTY }).colour).toBe(colour);
    vi.unstubAllEnvs();
  });
});
