import { randomBytes } from 'node:crypto';
import { cpSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Target } from '../../agents/types.ts';
import { codeOf, messageOf, remedyFor, UserError } from '../../core/errors.ts';
import { stateHome } from '../../core/paths.ts';
import type { Gate } from '../../gate/types.ts';
import type { Skill } from '../../skill/types.ts';
import { writeSkill } from '../../skill/write.ts';
import { editsIn, entryAt, inventoryOf } from '../records/inventory.ts';
import { recordPins } from '../records/lock-file.ts';
import { recordReceipts } from '../records/receipts.ts';
import { note } from '../say.ts';
import { firstMissing, pruneEmpty } from './folders.ts';
import { type Journal, journalFile, type Move, type Records } from './journal.ts';
import { pendingPath } from './pending.ts';
import { stagingPath } from './staging.ts';

/**
 * One folder in staging holds the incoming skills, and its name is the state of the change. So each step is a rename,
 * which is atomic and needs no free space:
 *
 *     writing → swapping → landed → recorded
 *                        ↘ undone
 */
type Phase = 'writing' | 'swapping' | 'landed' | 'recorded' | 'undone';

export interface Change {
  readonly target: Target;
  readonly moves: readonly (Omit<Move, 'incoming'> & { readonly skill?: Skill })[];
  readonly records: Records;
}

export interface Settled {
  /** The state that needed work, if any did. */
  readonly phase: 'swapping' | 'landed' | undefined;
  /** Where the user's files were kept, by the skill's name. */
  readonly backups: ReadonlyMap<string, string>;
}

export function newId(): string {
  return randomBytes(6).toString('hex');
}

function isIn({ staging }: Journal, phase: Phase): boolean {
  return entryAt(join(staging, phase)) !== undefined;
}

function advance({ staging }: Journal, from: Phase, to: Phase): void {
  renameSync(join(staging, from), join(staging, to));
}

function swap(journal: Journal, change: Change): void {
  const { staging, target } = journal;
  mkdirSync(join(staging, 'writing'), { recursive: true });
  for (const { name, skill, outgoing } of change.moves) {
    if (skill) writeSkill(skill, join(staging, 'writing', name));
    if (outgoing) mkdirSync(dirname(join(staging, 'old', name)), { recursive: true });
  }
  if (journal.moves.some(({ incoming }) => incoming)) mkdirSync(target.root, { recursive: true });
  advance(journal, 'writing', 'swapping');
  for (const { name, incoming, outgoing } of journal.moves) {
    if (outgoing) renameSync(join(target.root, name), join(staging, 'old', name));
    if (incoming) renameSync(join(staging, 'swapping', name), join(target.root, name));
  }
  advance(journal, 'swapping', 'landed');
}

function undo(journal: Journal): void {
  const { staging, target } = journal;
  for (const { name, incoming } of journal.moves) {
    const [installed, staged, old] = [
      join(target.root, name),
      join(staging, 'swapping', name),
      join(staging, 'old', name),
    ];
    if (incoming && !entryAt(staged) && entryAt(installed)) renameSync(installed, staged);
    if (entryAt(old) && !entryAt(installed)) {
      mkdirSync(target.root, { recursive: true });
      renameSync(old, installed);
    }
  }
  advance(journal, 'swapping', 'undone');
}

/** Each step gives the same result when it is done twice. */
async function record(journal: Journal, gate: Gate): Promise<void> {
  const { admission, receipts, removed, lock } = journal.records;
  recordReceipts(receipts, removed);
  // The project may have been deleted since the interruption.
  if (lock && entryAt(lock.project)) recordPins(lock.project, lock.pins, removed);
  if (removed.length > 0) await gate.forget(removed, journal.target);
  if (admission) await gate.admit(admission);
  advance(journal, 'landed', 'recorded');
}

function moveAcross(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    renameSync(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    rmSync(to, { recursive: true, force: true });
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  }
}

/** Keeps whatever in staging is not exactly ours. Looking after the rename leaves no moment in which an edit is lost. */
function backUp(journal: Journal, backups: Map<string, string>): void {
  const label = `${journal.started.slice(0, 19).replaceAll(':', '')}-${journal.id}`;
  for (const { name, incoming, outgoing } of journal.moves) {
    const leaving = [
      { path: join(journal.staging, 'old', name), ours: isIn(journal, 'recorded') ? outgoing : undefined, label },
      { path: join(journal.staging, 'undone', name), ours: incoming, label: `${label}-undone` },
    ];
    for (const { path, ours, label } of leaving) {
      if (!entryAt(path) || (Array.isArray(ours) && editsIn(path, ours).length === 0)) continue;
      const backup = join(stateHome(), 'backups', label, name);
      moveAcross(path, backup);
      backups.set(name, backup);
    }
  }
}

function discard(journal: Journal): void {
  // A half-deleted folder must not look like an edited one to the next try.
  const trash = `${journal.staging}-trash`;
  if (entryAt(journal.staging)) renameSync(journal.staging, trash);
  rmSync(trash, { recursive: true, force: true });
  pruneEmpty(journal.target.root, journal.created);
  rmSync(pendingPath(`change-${journal.id}.json`), { force: true });
}

/** Takes a change from any state to its end: forward if it had landed, else back. Call it under the lock. */
export async function settle(journal: Journal, gate: Gate): Promise<Settled> {
  const phase = (['swapping', 'landed'] as const).find((state) => isIn(journal, state));
  if (phase === 'swapping') undo(journal);
  if (phase === 'landed') await record(journal, gate);
  const backups = new Map<string, string>();
  try {
    backUp(journal, backups);
    discard(journal);
  } catch (error) {
    note(`Could not clear ${journal.staging}: ${messageOf(error)}. The next command tries again.`);
  }
  return { phase, backups };
}

function failure(what: string, error: unknown, hint: string): unknown {
  if (codeOf(error) === undefined) return error;
  return new UserError(`${what}: ${messageOf(error)}`, `${hint} ${remedyFor(error) ?? ''}`.trim(), { cause: error });
}

/** Makes all of a change or none of it, whatever interrupts it. Call it under the lock. */
export async function commit(change: Change, gate: Gate): Promise<Settled['backups']> {
  const id = newId();
  const { target, records } = change;
  const journal: Journal = {
    id,
    started: new Date().toISOString(),
    target,
    staging: stagingPath(target, id),
    created: firstMissing(target.root),
    moves: change.moves.map(({ name, skill, outgoing }) => ({ name, incoming: skill && inventoryOf(skill), outgoing })),
    records,
  };
  try {
    journalFile(id).write({ journal });
    swap(journal, change);
  } catch (error) {
    // If undoing fails too, the journal stays for the next command, and the first failure is the one to tell.
    await settle(journal, gate).catch(() => {});
    throw failure(`Cannot change ${target.root}`, error, 'Your skills stay as they were.');
  }
  try {
    return (await settle(journal, gate)).backups;
  } catch (error) {
    throw failure(`${target.root} was changed, but that is not yet recorded`, error, 'The next command records it.');
  }
}
