import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isHeldOut } from '../detection/labels.ts';
import { writeFile } from '../detection/sandbox.ts';
import { printTable } from '../detection/statistics.ts';
import { BIN, dropState, type Job, run, timeInTurns } from './process.ts';
import { copySkills, renew, shuffledSkills } from './skills.ts';

const SAMPLE = '---\nname: sample\ndescription: House style for release notes.\n---\n\nKeep sentences short.\n';

/** Skills, and copies of each. */
const SIZES = [
  [5, 1],
  [500, 1],
  [500, 10],
] as const;

/** Every command and format, on the folder that is Claude Code's set in this home. The first one fills the index. */
function jobsFor(home: string, set: string): [string, Job][] {
  const candidate = join(home, 'sample');
  const out = join(home, 'out');
  const ours = (...args: string[]): Job => ({ args: [BIN, ...args], home });
  const install = ours('install', candidate, '--agent', 'claude-code', '--yes');
  const remove = ours('remove', 'sample', '--agent', 'claude-code');
  const copyIn = { hook_event_name: 'PreToolUse', cwd: home, tool_name: 'Bash' };
  const edit = (): void => renew(join(home, 'source'), candidate);
  return [
    ['scan, cold', { ...ours('scan', set), prepare: () => dropState(home) }],
    ...['text', 'json', 'sarif'].map((format): [string, Job] => [
      `scan --format ${format}`,
      ours('scan', set, '--format', format),
    ]),
    ...['text', 'json', 'sarif', 'html'].map((format): [string, Job] => [
      `audit --format ${format}`,
      ours('audit', '--format', format),
    ]),
    ['audit --level auditor', ours('audit', '--level', 'auditor')],
    ['allow --all --print', ours('allow', '--all', '--print', '--reason', 'baseline')],
    ['list', ours('list', '--agent', 'claude-code')],
    ['install', { ...install, prepare: () => [run(remove), edit()] }],
    ['update', { ...ours('update', 'sample', '--agent', 'claude-code', '--yes'), prepare: edit }],
    ['remove', { ...remove, prepare: () => run(install) }],
    [
      'hook run, on a copy into the set',
      {
        ...ours('hook', 'run', '--agent', 'claude-code'),
        input: JSON.stringify({ ...copyIn, tool_input: { command: `cp -r ${candidate} ${set}/` } }),
        prepare: edit,
      },
    ],
    ['catalog', ours('catalog', set)],
    ['study measure', ours('study', 'measure', set)],
    [
      'compile --target all --alone',
      {
        ...ours('compile', set, '--target', 'all', '--alone', '--out', out),
        prepare: () => rmSync(out, { recursive: true, force: true }),
      },
    ],
    ['explain', ours('explain', 'credential-theft')],
    ['--help', ours('--help')],
  ];
}

/** Times each command on skills of the held-out publishers. */
export function printCommands(corpus: string, scratch: string): void {
  const unseen = shuffledSkills(corpus, '.')
    .filter(({ publisher }) => isHeldOut(publisher))
    .map(({ path }) => path);
  const rows = new Map<string, string[]>();
  for (const [size, copies] of SIZES) {
    const home = join(scratch, `home-${size * copies}`);
    const set = join(home, '.claude/skills');
    copySkills(unseen.slice(0, size), set, copies);
    writeFile(join(home, 'source/SKILL.md'), SAMPLE);
    for (const [name, job] of jobsFor(home, set)) {
      const [timing] = timeInTurns([job], copies > 1 ? 1 : 3);
      console.error(`${size * copies} skills, ${name}: ${timing?.milliseconds.toFixed(0)} ms`);
      rows.set(name, [...(rows.get(name) ?? [name]), timing?.milliseconds.toFixed(0) ?? '']);
    }
  }
  printTable([['command, ms', ...SIZES.map(([size, copies]) => `${size * copies} skills`)], ...rows.values()]);
}
