import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withTilde } from '../agents/places.ts';
import { UserError } from '../core/errors.ts';
import { isWithin } from '../core/paths.ts';
import { readSkill } from '../skill/read.ts';
import type { Skill } from '../skill/types.ts';
import { nameKey } from '../sources/names.ts';
import { originOf } from '../sources/origin.ts';
import type { StagedSkill } from '../sources/types.ts';
import { commandOn } from './advice.ts';
import type { Move } from './change/journal.ts';
import { describeEdits, type Edit, editsIn, entryAt, inventoryOf } from './records/inventory.ts';
import { type Receipt, readReceipts } from './records/receipts.ts';
import { openRuns } from './run/manifest.ts';

/** What putting one skill at one path comes to. */
export interface Placement {
  readonly staged: StagedSkill;
  readonly path: string;
  readonly status: 'installed' | 'updated' | 'unchanged';
  readonly outgoing?: Move['outgoing'];
  /** The version in use now. What gates for it too is not new. */
  readonly previous?: Skill;
  /** The same bytes are there and are someone else's, so we take no receipt for them. */
  readonly foreign?: true;
  /** The installer whose skill this was. */
  readonly adoptedFrom?: string | undefined;
}

export interface PlanOptions {
  /** `origin`: our own copy from the same source. `any`: our own copy from any source. */
  readonly replaces: 'nothing' | 'origin' | 'any';
}

/** The ways past something that has the skill's name. */
function waysRound(path: string, receipt?: Receipt): string {
  const clear = receipt ? `first run: ${commandOn('remove', path)}` : 'move it away and try again.';
  return `Give the new skill another name with --as NAME, or ${clear}`;
}

export function editedError(path: string, edits: readonly Edit[], hint: string): UserError {
  return new UserError(`${withTilde(path)} has local edits: ${describeEdits(edits)}`, hint);
}

export function checkOverlap({ source }: StagedSkill, path: string): void {
  if (source.kind !== 'local' || !(isWithin(source.location, path) || isWithin(path, source.location))) return;
  throw new UserError(
    `The source ${withTilde(source.location)} and the destination ${withTilde(path)} overlap.`,
    'Install from a folder elsewhere. To check a skill where it is, run skillguard audit.',
  );
}

function overReceipt(staged: StagedSkill, receipt: Receipt, { replaces }: PlanOptions): Placement {
  const { path, files } = receipt;
  if (editsIn(path, inventoryOf(staged.skill)).length === 0) {
    // Bytes that came by another way, such as git pull, have yet to pass the gate.
    return {
      staged,
      path,
      status: 'unchanged',
      ...(receipt.digest === staged.skill.digest && { previous: staged.skill }),
    };
  }
  const origin = originOf(receipt.source);
  if (replaces === 'nothing' || (replaces === 'origin' && origin !== staged.origin)) {
    throw new UserError(`${withTilde(path)} already holds a skill from ${origin}.`, waysRound(path, receipt));
  }
  const edits = editsIn(path, files);
  if (edits.length > 0) {
    // An update would leave the version that the lock file pins.
    const forced = `To replace it and keep a backup, run: ${commandOn('update', path)} --force`;
    throw editedError(path, edits, replaces === 'any' ? 'Move the folder away, and try again.' : forced);
  }
  return { staged, path, status: 'updated', outgoing: files, previous: readSkill(path) };
}

function overStranger(staged: StagedSkill, path: string): Placement {
  if (editsIn(path, inventoryOf(staged.skill)).length > 0) {
    throw new UserError(`${withTilde(path)} is already there, and skillguard did not install it.`, waysRound(path));
  }
  const isOfRun = openRuns().some(({ skills }) => skills.some((skill) => skill.path === path && skill.files));
  return { staged, path, status: 'unchanged', ...(!isOfRun && { foreign: true }) };
}

/** Where each skill of a batch would go. Throws rather than lose or hide anything that is there. */
export function planPlacements(batch: readonly StagedSkill[], root: string, options: PlanOptions): Placement[] {
  const receipts = readReceipts();
  const taken = new Map((entryAt(root) ? readdirSync(root) : []).map((name) => [nameKey(name), name]));
  const arriving = new Map<string, StagedSkill>();
  return batch.map((staged) => {
    const path = join(root, staged.name);
    const key = nameKey(staged.name);
    const twin = arriving.get(key);
    if (twin) {
      throw new UserError(
        `${twin.origin} and ${staged.origin} would both be named ${staged.name}.`,
        'Install them one at a time, and give one another name with --as NAME.',
      );
    }
    arriving.set(key, staged);
    checkOverlap(staged, path);
    const neighbour = taken.get(key);
    if (neighbour === undefined) return { staged, path, status: 'installed' };
    if (neighbour !== staged.name) {
      throw new UserError(
        `${basename(path)} would collide with ${withTilde(join(root, neighbour))}.`,
        waysRound(join(root, neighbour)),
      );
    }
    const receipt = receipts.get(path);
    return receipt ? overReceipt(staged, receipt, options) : overStranger(staged, path);
  });
}

/** Throws for a skill that cannot be written as it was scanned, whatever the user would accept. */
export function checkWhole({ skill, origin }: StagedSkill): void {
  const link = skill.links.find(({ escapes }) => escapes);
  if (link) {
    throw new UserError(
      `${origin} has a link that leaves the skill: ${link.path} -> ${link.target}`,
      'Nothing was installed. Put the file itself in the skill, or take the link out.',
    );
  }
  const [gap] = skill.gaps;
  if (gap)
    throw new UserError(
      `${origin} cannot be copied whole. ${gap.file}: ${gap.detail}.`,
      'Nothing was installed. Mend that file, or take it out of the skill.',
    );
}
