import { basename, dirname, join } from 'node:path';
import { withTilde } from '../agents/places.ts';
import { chooseTarget, resolveSet, targetAt } from '../agents/sets.ts';
import type { Target, TargetChoice } from '../agents/types.ts';
import { UserError } from '../core/errors.ts';
import { isWithin, projectRoot, realPath } from '../core/paths.ts';
import { listOf } from '../report/wording.ts';
import { readSkill } from '../skill/read.ts';
import type { Skill } from '../skill/types.ts';
import { nameKey } from '../sources/names.ts';
import { stageKnown, withSession } from '../sources/stage.ts';
import type { Session, Source, StagedSkill } from '../sources/types.ts';
import { commandOn, dirFlag, noSuchSkill } from './advice.ts';
import { type BatchOptions, landAll, type Recompile, recompiler } from './batches.ts';
import { recover } from './change/recover.ts';
import type { Landing } from './landing.ts';
import { NAMES_LISTED, type Result } from './outcome.ts';
import { checkOverlap, editedError, type Placement } from './placement.ts';
import { type Claim, type Claims, readClaims } from './records/claims.ts';
import { type Edit, editsIn, entryAt, inventoryOf } from './records/inventory.ts';
import { type Receipt, readReceipts } from './records/receipts.ts';
import { note, noteProgress, say } from './say.ts';

export interface UpdateOptions extends BatchOptions, TargetChoice {
  /** Replaces edited skills too, and keeps a backup of each. */
  readonly force?: boolean | undefined;
  /** The ref or version to follow from now on. */
  readonly ref?: string | undefined;
}

/** An installed skill whose source is known. */
interface Tracked {
  /** Its real folder. */
  readonly path: string;
  readonly source: Source;
  readonly compiled: StagedSkill['compiled'];
}

/** The files in which the other installers keep their notes. */
const BOOKKEEPING = /^\.(?:clawhub|clawdhub|openclaw)\//;
/** Some lock files drop the fraction of a second. */
const CLOCK_SLACK = 1000;

function trackedIn(target: Target, project: string): Tracked[] {
  const claimOn = readClaims(project);
  const receipts = readReceipts();
  const loaded = target.sets.flatMap((key) => resolveSet(key).skills.map(({ path }) => path));
  // The `skills` CLI keeps one copy and links each agent's folder to it.
  const paths = [...receipts.keys(), ...loaded].filter((path) => isWithin(target.root, path)).map(realPath);
  return [...new Set(paths)].sort().flatMap((path) => {
    if (!entryAt(path)?.isDirectory()) return [];
    const known = receipts.get(path) ?? claimOn(path);
    return known?.source ? [{ path, source: known.source, compiled: known.compiled }] : [];
  });
}

function named(tracked: readonly Tracked[], name: string, target: Target, cwd: string): Tracked {
  const { root } = target;
  const match =
    tracked.find(({ path }) => path === realPath(join(root, name))) ??
    tracked.find(({ path }) => [basename(path), readSkill(path).name].map(nameKey).includes(nameKey(name)));
  if (match) return match;
  if (!entryAt(join(root, name))) throw noSuchSkill('update', name, target, cwd);
  throw new UserError(
    `No receipt or lock file says where ${name} came from.`,
    `Install it by its source, after: ${commandOn('remove', join(root, name))} --force`,
  );
}

/** Without a list of the files as they were, an edit is a difference from the source in a file written since. */
function editsSince(claim: Claim, previous: Skill, upstream: Skill, differences: readonly Edit[]): readonly Edit[] {
  const isIntact = claim.isIntact(previous, upstream);
  if (isIntact) return [];
  const written = (claim.written ?? 0) + CLOCK_SLACK;
  const own = differences.filter(({ path }) => !BOOKKEEPING.test(path));
  const recent = own.filter(({ path }) => (entryAt(join(previous.path, path))?.mtimeMs ?? 0) > written);
  return recent.length > 0 || isIntact === undefined ? recent : own;
}

function planUpdate(
  path: string,
  staged: StagedSkill,
  receipt: Receipt | undefined,
  claimOn: Claims,
  { force }: UpdateOptions,
): Placement {
  checkOverlap(staged, path);
  const previous = readSkill(path);
  const claim = receipt ? undefined : claimOn(path);
  const base = { staged, path, previous, adoptedFrom: claim?.installer };
  const differences = editsIn(path, inventoryOf(staged.skill));
  if (differences.length === 0) return { ...base, status: 'unchanged' };
  const edits = receipt
    ? editsIn(path, receipt.files)
    : claim
      ? editsSince(claim, previous, staged.skill, differences)
      : differences;
  if (edits.length > 0 && !force) {
    throw editedError(path, edits, `To replace it and keep a backup, run: ${commandOn('update', path)} --force`);
  }
  // Another installer's hash leaves files out, so its copy is always kept.
  return { ...base, status: 'updated', outgoing: receipt?.files ?? 'back-up' };
}

interface Survey {
  /** By path. */
  readonly due: Map<string, StagedSkill>;
  readonly others: Result[];
  readonly notices: string[];
}

/** Fetches each skill. One that cannot be updated does not hold the others back. */
async function survey(
  tracked: readonly Tracked[],
  options: UpdateOptions,
  session: Session,
  compile: Recompile,
): Promise<Survey> {
  const result: Survey = { due: new Map(), others: [], notices: session.notices };
  const receipts = readReceipts();
  const claimOn = readClaims(projectRoot(options.cwd));
  session.expected.push(...tracked.map(({ source }) => source));
  for (const { path, source, compiled } of tracked) {
    const name = basename(path);
    try {
      const fetched = await stageKnown({ ...source, ref: options.ref ?? source.ref }, name, session);
      const staged = await compile({ ...fetched, name }, compiled);
      const receipt = receipts.get(path);
      const isCurrent = receipt?.digest === staged.skill.digest && !options.ref;
      if (isCurrent && !(options.force && editsIn(path, receipt.files).length > 0)) {
        result.others.push({ name, path, status: 'unchanged', origin: staged.origin });
        continue;
      }
      planUpdate(path, staged, receipt, claimOn, options);
      result.due.set(path, staged);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      result.others.push({
        name,
        path,
        status: 'skipped',
        reason: [error.message, error.hint ?? []].flat().join('\n'),
      });
    }
  }
  return result;
}

function landingsOf(due: Survey['due'], chosen: Target, options: UpdateOptions): Landing[] {
  const { cwd } = options;
  const project = projectRoot(cwd);
  const rootOf = (path: string): string => (isWithin(chosen.root, path) ? chosen.root : dirname(path));
  return [...new Set([...due.keys()].map(rootOf))].map((root) => {
    const own = [...due].filter(([path]) => rootOf(path) === root);
    const target = root === chosen.root ? chosen : { root, sets: [...chosen.sets, ...targetAt(root, cwd).sets] };
    const plan = (): Placement[] => {
      const receipts = readReceipts();
      const claimOn = readClaims(project);
      return own.map(([path, staged]) => planUpdate(path, staged, receipts.get(path), claimOn, options));
    };
    return { target, project, plan };
  });
}

/** One folder is updated at a time, so the user is told of the others in which these agents load skills of ours. */
function otherFolders({ root, sets }: Target): string[] {
  const receipts = readReceipts();
  const loaded = sets.flatMap((key) => resolveSet(key).skills.map(({ path }) => path));
  const folders = loaded.filter((path) => receipts.has(path) && !isWithin(root, path)).map(dirname);
  return [...new Set(folders)].map(
    (folder) => `Another folder has skills to check: skillguard update ${dirFlag(folder)}`,
  );
}

/** Updates the named skills, or all whose source is known, and returns the exit code. */
export async function update(names: readonly string[], options: UpdateOptions): Promise<number> {
  if (options.ref && names.length !== 1) throw new UserError('--ref moves one skill.', 'Name the skill that is meant.');
  await recover();
  const target = chooseTarget(options, options.cwd);
  const all = trackedIn(target, projectRoot(options.cwd));
  const tracked = names.length > 0 ? [...new Set(names.map((name) => named(all, name, target, options.cwd)))] : all;
  const { due, others, notices } = await withSession(
    (session) => survey(tracked, options, session, recompiler(target, options)),
    undefined,
    noteProgress,
  );
  const code = await landAll(landingsOf(due, target, options), options, notices, others);

  const current = others.filter(({ status }) => status === 'unchanged').map(({ name }) => name);
  if (options.format === 'text' && current.length > 0) await say([`Up to date: ${listOf(current, NAMES_LISTED)}`]);
  if (options.format === 'text' && tracked.length === 0) {
    await say([`No skill in ${withTilde(target.root)} has a source to update from.`]);
  }
  if (options.format === 'text' && names.length === 0 && !options.dir && !options.scope)
    await say(otherFolders(target));
  const skipped = others.filter(({ reason }) => reason);
  for (const { name, reason } of skipped) {
    for (const line of `skillguard: ${name} was not updated. ${reason}`.split('\n')) note(line);
  }
  return skipped.length > 0 ? 2 : code;
}
