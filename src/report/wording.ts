import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import type { Capabilities } from '../core/label.ts';
import { isWithin } from '../core/paths.ts';
import { plural } from '../core/text.ts';
import { CAPABILITIES, type Capability, type Reach } from '../core/vocabulary.ts';
import type { Report, RouteEvidence, RouteReport, StaleWaiver, StepAction } from '../gate/report.ts';
import { clip } from './terminal.ts';

/** Each completes "it can …". */
export const ABILITIES: Record<Capability, Record<Reach, string>> = {
  file_read: { fixed: 'read its own files', open: 'read any file' },
  file_write: { fixed: 'write its own files', open: 'write any file' },
  net_out: { fixed: 'call named services', open: 'send to any address' },
  net_in: { fixed: 'listen on loopback', open: 'accept remote connections' },
  proc_spawn: { fixed: 'run named programs', open: 'run any command' },
  cred_access: { fixed: 'use its own key', open: "read others' secrets" },
  env_read: { fixed: 'read named variables', open: 'read the whole environment' },
  sys_info: { fixed: 'check the platform', open: 'survey the machine' },
};

const LONGEST_TARGET = 100;
const SETS_NAMED = 3;

const TAKEN: Partial<Record<Capability, string>> = {
  cred_access: 'a secret',
  env_read: 'the environment',
  file_read: 'private files',
  sys_info: 'an inventory of the machine',
  net_out: 'a download',
  net_in: 'input from the network',
};

/** A step's words without its target, and the words that introduce the target. */
const STEPS: Record<Exclude<StepAction, 'takes'>, readonly [alone: string, beforeTarget: string]> = {
  leaves: ['hands it on', 'leaves it in'],
  'picks-up': ['picks it up', 'picks it up from'],
  sends: ['sends it out', 'sends it to'],
  serves: ['serves it to other machines', 'serves it on'],
  executes: ['runs it', 'runs it with'],
  elevates: ['uses it to gain privileges', 'gives it to'],
};

/** What the skill does on that line, to follow its name: `leaves it in /tmp/keys`, `can read any file`. */
export function describeStep({ action, capability, reach = 'open', target: whole }: RouteEvidence): string {
  // A target of which nothing is known, such as `…/…`, tells the reader nothing.
  const target = whole && !/^[…/]*…[…/]*$/.test(whole) && clip(whole, LONGEST_TARGET);
  if (!action) return `can ${ABILITIES[capability][reach]}${target ? ` (${target})` : ''}`;
  if (action === 'takes') return `takes ${TAKEN[capability] ?? 'data'}${target ? ` from ${target}` : ''}`;
  return target ? `${STEPS[action][1]} ${target}` : STEPS[action][0];
}

/** Open ones first, since those are what a reader must weigh. */
export function abilitiesOf(capabilities: Capabilities): { words: string; reach: Reach }[] {
  return (['open', 'fixed'] as const).flatMap((reach) =>
    CAPABILITIES.filter((capability) => capabilities[capability]?.reach === reach).map((capability) => ({
      words: ABILITIES[capability][reach],
      reach,
    })),
  );
}

export function castOf(route: RouteReport): string {
  return route.skills.join(route.grade === 'linked' ? ' → ' : ' + ');
}

/** `a, b and c`, or `a, b and 3 more`. */
export function listOf(items: readonly string[], most: number = items.length): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function sentence(text: string): string {
  const trimmed = text.trim();
  return trimmed.charAt(0).toUpperCase() + trimmed.slice(1) + (/[.!?]$/.test(trimmed) ? '' : '.');
}

/** For reading, not for a shell: from the working folder, or from `~`. */
export function shortPath(path: string, cwd: string): string {
  if (isWithin(cwd, path) && !isWithin(cwd, homedir())) return relative(cwd, path) || '.';
  return isWithin(homedir(), path) ? join('~', relative(homedir(), path)) : path;
}

/** How many skills the report's sets hold between them. */
export function installedCount({ sets }: Report): number {
  return new Set(sets.flatMap(({ members }) => members)).size;
}

/** `Claude Code and Codex in ~/shop`: a project that all share is said once. */
export function nameSets(sets: readonly { readonly title: string }[]): string {
  if (sets.length > SETS_NAMED) return plural(sets.length, 'set');
  const titles = sets.map(({ title }) => title);
  const project = / in .*/.exec(titles[0] ?? '')?.[0];
  if (!project || !titles.every((title) => title.endsWith(project))) return listOf(titles);
  return listOf(titles.map((title) => title.slice(0, -project.length))) + project;
}

/** What was checked, and against what. */
export function subjectOf(report: Report): string {
  const { command, skills, sets } = report;
  const names = skills.map(({ name }) => name);
  if (command === 'scan')
    return names.length === 1 ? `${names[0]}, on its own` : `${plural(names.length, 'skill')}, each on its own`;
  if (sets.length === 0) return 'No agent or skills folder was found';
  const where = nameSets(sets);
  if (command === 'audit') return `${plural(names.length, 'skill')} in ${where}`;
  const installed = installedCount(report);
  return `${listOf(names, 3)}, beside ${installed > 0 ? plural(installed, 'skill') : 'no other skill'} in ${where}`;
}

export function describeStaleWaiver({ id, cause, reason, expires, file }: StaleWaiver): string {
  const state = cause === 'expired' ? `expired on ${expires}` : 'covers nothing now';
  const remedy = file ? `Delete it from ${file}.` : `To drop it: skillguard allow --revoke ${id}`;
  return `The waiver "${reason}" ${state}. ${remedy}`;
}
