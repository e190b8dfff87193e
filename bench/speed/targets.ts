import { join } from 'node:path';
import { packagePath } from '../../src/core/paths.ts';
import { findSkills } from '../../src/skill/find.ts';
import { printTable } from '../detection/statistics.ts';
import { timeModes } from './modes.ts';
import { BIN, dropState, type Job, runWell, timeInTurns } from './process.ts';
import { copySkills, inCorpus, renew, shuffledSkills } from './skills.ts';

const REGISTRY = 'openclaw+skills';
const ONE_SKILL = 'anthropics+skills/skills/webapp-testing';
const SHORT_ROUNDS = 21;
const LONG_ROUNDS = 3;

/** A name, the job, its target as a ratio, and the peer's way of doing it. */
type Row = readonly [name: string, job: Job, target: number, peer?: Job | undefined];

function measure(unit: string, baseline: Job, rounds: number, [name, job, target, peer]: Row): string[] {
  const [base, ours, theirs] = timeInTurns([baseline, job, ...(peer ? [peer] : [])], rounds);
  const ratio = (milliseconds = Number.NaN): string => (milliseconds / (base?.milliseconds ?? 0)).toFixed(2);
  return [
    name,
    `${ours?.milliseconds.toFixed(0)} ms${job.measureMemory ? `, ${ours?.megabytes.toFixed(0)} MB` : ''}`,
    `${ratio(ours?.milliseconds)} × ${unit} (${base?.milliseconds.toFixed(0)} ms)`,
    `≤ ${target}`,
    theirs ? ratio(theirs.milliseconds) : '',
  ];
}

/** Every row of the speed targets. `peer` is the folder under which @skillkit/core is installed. */
export function printTargets(corpus: string, home: string, peer: string | undefined): void {
  const skill = inCorpus(corpus, ONE_SKILL);
  const registry = inCorpus(corpus, REGISTRY);
  const ours = (...args: string[]): Job => ({ args: [BIN, ...args], home });
  const cold = (job: Job): Job => ({ ...job, prepare: () => dropState(home) });
  const theirs = (paths: string[]): Job | undefined =>
    peer ? { args: [packagePath('bench/speed/skillkit.mjs'), peer], home, input: JSON.stringify(paths) } : undefined;
  const againstStart = (...row: Row): string[] => measure('start', { args: ['-e', '0'], home }, SHORT_ROUNDS, row);
  const read: Job = { args: [packagePath('bench/speed/read.cjs'), registry], home };

  const idleCommand = {
    hook_event_name: 'PreToolUse',
    cwd: home,
    tool_name: 'Bash',
    tool_input: { command: 'git status --short && npm test 2>&1 | tail -n 20' },
  };
  const hook = { ...ours('hook', 'run', '--agent', 'claude-code'), input: JSON.stringify(idleCommand) };
  const rows = [
    againstStart('hook, on a command that installs nothing', hook, 1.5),
    againstStart('scan of one skill, cold', cold(ours('scan', skill)), 10, theirs([skill])),
  ];

  const members = shuffledSkills(corpus, REGISTRY).map(({ path }) => path);
  for (const [size, target] of [
    [50, 12],
    [1520, 18],
  ] as const) {
    const set = join(home, `set-${size}`);
    copySkills(members.slice(0, size), set);
    runWell(ours('audit', set));
    // The candidate is new each time, as it is to a user.
    const candidate = join(home, 'webapp-testing');
    const prepare = (): void => renew(skill, candidate);
    const install = { ...ours('install', candidate, '--dir', set, '--dry-run'), prepare };
    rows.push(againstStart(`install --dry-run of it beside ${size} indexed skills`, install, target));
  }

  const { skills } = JSON.parse(runWell(ours('audit', join(home, 'set-1520'), '--format', 'json')).stdout);
  rows.push(['Mode 1 and Mode 2 at 1520 installed, in process', `${timeModes(skills).toFixed(3)} ms`, '', '≤ 0.25 ms']);

  const scan = cold({ ...ours('scan', registry), measureMemory: true });
  const everySkill = theirs(findSkills([registry]).skills);
  rows.push(measure('read', read, LONG_ROUNDS, ['scan of openclaw/skills, cold', scan, 32, everySkill]));
  rows.push(measure('read', read, 2 * LONG_ROUNDS + 1, ['audit of it, indexed', ours('audit', registry), 4]));
  printTable([['work', 'median', 'ratio', 'target', 'SkillKit'], ...rows]);
}
