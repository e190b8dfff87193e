import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { chooseTarget, resolveSet } from '../agents/sets.ts';
import { shownWord } from '../core/text.ts';
import { type Level, rank } from '../core/vocabulary.ts';
import type { Report, SetReport, SkillPointer } from '../gate/report.ts';
import { gates, pathsOf } from './concerns.ts';
import { listOf, shortPath } from './wording.ts';

/** A command in parts, between which a line may break. */
export type Command = readonly string[];

/** The fewest skills to take out of a set, and what that closes. */
export interface Fix {
  /** Moving them to another set would do, since none of them is such a risk by itself. */
  movable: boolean;
  readonly set: SetReport;
  readonly closes: string[];
  readonly skills: readonly SkillPointer[];
}

interface Cut {
  readonly movable: boolean;
  readonly set: SetReport;
  readonly level: Level;
  readonly title: string;
  readonly skills: readonly SkillPointer[];
}

function keyOf(skills: readonly SkillPointer[] = []): string {
  return skills
    .map(({ path }) => path)
    .sort()
    .join('\0');
}

/** A pattern is named with its grade where this cut leaves it gating at another. */
function patternCuts(set: SetReport, { routes }: Report): Cut[] {
  const gating = set.patterns.filter(gates);
  return gating.map(({ pattern, grade, level, fix: skills = [] }) => {
    const whole = gating.every((other) => other.pattern !== pattern || keyOf(other.fix) === keyOf(skills));
    const lone = routes
      .filter((route) => route.pattern === pattern && route.grade === grade && gates(route))
      .map(pathsOf)
      .filter((paths) => paths.length === 1)
      .flat();
    const movable = !skills.some(({ path }) => lone.includes(path));
    return { set, level, title: whole ? pattern : `${pattern} (${grade})`, skills, movable };
  });
}

/** An installed skill that is dangerous by its content is its own fix. */
function findingCuts(set: SetReport, { command, skills }: Report): Cut[] {
  const members = new Set(command === 'audit' ? set.members : []);
  const harmful = skills.filter(({ path, verdict }) => members.has(path) && rank(verdict) >= rank('DANGER'));
  const { agent, project } = set;
  const loaded = harmful.length > 0 && agent && project ? resolveSet({ agent, project }).skills : [];
  const scopes = new Map(loaded.map(({ path, scope }) => [path, scope]));
  return harmful.flatMap(({ name, path, findings }) =>
    findings
      .filter((finding) => gates(finding) && finding.level !== 'WARN')
      .map(({ rule, level }) => ({
        set,
        level,
        title: rule,
        movable: false,
        skills: [{ name, path, scope: scopes.get(path) ?? 'folder' }],
      })),
  );
}

/** Worst first. Patterns that the same skills close share one fix. */
export function fixesOf(report: Report): Fix[] {
  const cuts = report.sets.flatMap((set) => [...patternCuts(set, report), ...findingCuts(set, report)]);
  const fixes = new Map<string, Fix>();
  for (const { set, title, skills, movable } of cuts.sort((a, b) => rank(b.level) - rank(a.level))) {
    if (skills.length === 0) continue;
    const fix: Fix = fixes.get(keyOf(skills)) ?? { set, closes: [], skills, movable };
    fix.movable &&= movable;
    if (!fix.closes.includes(title)) fix.closes.push(title);
    fixes.set(keyOf(skills), fix);
  }
  return [...fixes.values()];
}

/** A shell expands `~/` only outside quotes, and a leading hyphen would read as a flag. */
function pathWord(path: string, cwd: string): string {
  const short = shortPath(path, cwd);
  if (short.startsWith('~/') && join(homedir(), short.slice(2)) === path) return `~/${shownWord(short.slice(2))}`;
  return shownWord(/^[-~]/.test(short) ? path : short);
}

/** By agent and scope where those lead to the folder from here. */
function placeFlags({ agent }: SetReport, folder: string, cwd: string): string[] {
  const scope =
    agent && (['user', 'project'] as const).find((scope) => chooseTarget({ agent, scope }, cwd).root === folder);
  return scope ? [`--agent ${agent}`, `--scope ${scope}`] : [`--dir ${pathWord(folder, cwd)}`];
}

function isAgentOwned({ scope }: SkillPointer): boolean {
  return scope === 'plugin' || scope === 'system';
}

/** One command for each folder that the skills are in. Most came by other means, and only `--force` moves those. */
export function removeCommands({ set, skills }: Fix, cwd: string): Command[] {
  const byFolder = new Map<string, string[]>();
  for (const { path } of skills.filter((skill) => !isAgentOwned(skill))) {
    const names = byFolder.get(dirname(path)) ?? [];
    names.push(shownWord(basename(path)));
    byFolder.set(dirname(path), names);
  }
  return [...byFolder].map(([folder, names]) => {
    const place = [...placeFlags(set, folder, cwd), '--force'];
    return names.some((name) => /^(?:\$?')?-/.test(name))
      ? ['skillguard remove', ...place, '--', ...names]
      : ['skillguard remove', ...names, ...place];
  });
}

/** About the skills that `remove` cannot take out. */
export function agentOwnedNote({ skills }: Fix): string | undefined {
  const names = skills.filter(isAgentOwned).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `Turn off ${listOf(names, 4)} in the agent's settings: a plugin or the agent itself provides ${names.length > 1 ? 'them' : 'it'}.`;
}

const REASON = "--reason 'why you accept it'";

export function allowCommand(ids: readonly string[]): Command {
  return ['skillguard allow', ...ids, REASON];
}

/** Accepts all that an audit shows. */
export function allowAllCommand({ sets, profile }: Report, cwd: string): Command {
  const agents = new Set(sets.flatMap(({ agent }) => agent ?? []));
  return [
    'skillguard allow --all',
    ...sets.flatMap(({ folders = [] }) => folders.map((folder) => `--dir ${pathWord(folder, cwd)}`)),
    ...(agents.size === 1 ? [`--agent ${[...agents]}`] : []),
    ...(profile === 'strict' ? ['--profile strict'] : []),
    REASON,
  ];
}
