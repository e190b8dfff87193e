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
import { describeEdits, type Edit, editsIn, entryAt, inventoryOf } from './inventory.ts';
import type { Move } from './journal.ts';
import { type Receipt, readReceipts } from './receipts.ts';
import { openRuns } from './run-manifest.ts';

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

const OTHER_NAME = 'Give another name with --as NAME, or first run skillguard remove on it.';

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
    return { staged, path, status: 'unchanged', previous: staged.skill };
  }
  const origin = originOf(receipt.source);
  if (replaces === 'nothing' || (replaces === 'origin' && origin !== staged.origin)) {
    throw new UserError(`${withTilde(path)} already holds a skill from ${origin}.`, OTHER_NAME);
  }
  const edits = editsIn(path, files);
  if (edits.length > 0) throw editedError(path, edits, 'skillguard update --force replaces it and keeps a backup.');
  return { staged, path, status: 'updated', outgoing: files, previous: readSkill(path) };
}

function overStranger(staged: StagedSkill, path: string): Placement {
  if (editsIn(path, inventoryOf(staged.skill)).length > 0) {
    throw new UserError(`${withTilde(path)} is already there, and skillguard did not install it.`, OTHER_NAME);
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
      throw new UserError(`${basename(path)} would collide with ${withTilde(join(root, neighbour))}.`, OTHER_NAME);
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
    throw new UserError(`${origin} cannot be copied whole. ${gap.file}: ${gap.detail}.`, 'Nothing was installed.');
}
