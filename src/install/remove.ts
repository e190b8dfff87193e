import { basename, dirname, join, relative, resolve } from 'node:path';
import { withTilde } from '../agents/places.ts';
import { agentNamed, chooseAgent } from '../agents/registry.ts';
import { chooseTarget, detectSets, resolveSet } from '../agents/sets.ts';
import type { Target, TargetChoice } from '../agents/types.ts';
import { UserError } from '../core/errors.ts';
import { isWithin, projectRoot, realPath } from '../core/paths.ts';
import { withGate } from '../gate/open.ts';
import type { Gate } from '../gate/types.ts';
import { findSkills } from '../skill/find.ts';
import { readSkill } from '../skill/read.ts';
import { nameKey } from '../sources/names.ts';
import { noSuchSkill } from './advice.ts';
import type { Move } from './change/journal.ts';
import { exclusively } from './change/settle.ts';
import { commit } from './change/transaction.ts';
import { editedError } from './placement.ts';
import { editsIn, entryAt } from './records/inventory.ts';
import { pinsFor } from './records/lock-file.ts';
import { type Receipt, readReceipts } from './records/receipts.ts';
import { note, say, sayJson } from './say.ts';

export interface RemoveOptions extends TargetChoice {
  readonly cwd: string;
  readonly force?: boolean | undefined;
  readonly format: 'text' | 'json';
}

interface Removed {
  readonly name: string;
  readonly path: string;
  readonly backup: string | undefined;
}

const WITH_FORCE = 'Add --force to move it to a backup.';

/** The skill under the folder that a word means: by its path, its folder's name, or the name that it gives itself. */
function locate(name: string, target: Target, recorded: readonly string[], cwd: string): string {
  const { root } = target;
  const isOwn = (path: string): boolean =>
    path !== root && isWithin(root, path) && realPath(dirname(path)) === dirname(path);
  const skills = [...(entryAt(root) ? findSkills([root]).skills : []), ...recorded].filter(isOwn);
  const named = [resolve(root, name), resolve(root, `${name}.md`)].filter(isOwn);
  const isLoose = (path: string): boolean =>
    entryAt(path)?.isSymbolicLink() === true || (path.endsWith('.md') && entryAt(path)?.isFile() === true);
  const direct = named.find((path) => skills.includes(path) || isLoose(path));
  if (direct) return direct;

  const names = (path: string): string[] => [basename(path), ...(entryAt(path) ? [readSkill(path).name] : [])];
  const [match, ...others] = [...new Set(skills)].filter((path) => names(path).map(nameKey).includes(nameKey(name)));
  if (!match) throw noSuchSkill('remove', name, target, cwd);
  if (others.length === 0) return match;
  const paths = [match, ...others].map((path) => relative(root, path));
  throw new UserError(`Several skills are named ${name}.`, `Give one's folder: ${paths.join(', ')}`);
}

/** How taking the skill from one agent takes it from another. */
function sharingOf({ path, agents }: Receipt, { agent, dir, cwd }: RemoveOptions): string | undefined {
  const others = dir === undefined && agents.length > 1 ? agents.filter((id) => id !== chooseAgent(agent).id) : [];
  if (others.length > 0) {
    const titles = others.map((id) => agentNamed(id).title).join(' and ');
    return `${withTilde(path)} was also installed for ${titles}, which reads the same folder.`;
  }
  const loaded = detectSets(cwd).flatMap((key) => resolveSet(key).skills);
  const link = loaded.find((skill) => !isWithin(path, skill.path) && isWithin(path, realPath(skill.path)));
  return link && `${withTilde(link.path)} links to ${withTilde(path)}, and breaks without it.`;
}

function outgoingOf(path: string, receipt: Receipt | undefined, options: RemoveOptions): Move['outgoing'] {
  const sharing = receipt && sharingOf(receipt, options);
  if (options.force && sharing) note(sharing);
  if (options.force) return receipt && !sharing ? receipt.files : 'back-up';
  if (!receipt)
    throw new UserError(`${withTilde(path)} was not deleted, since skillguard did not install it.`, WITH_FORCE);
  const edits = editsIn(path, receipt.files);
  if (edits.length > 0) throw editedError(path, edits, WITH_FORCE);
  if (sharing) throw new UserError(sharing, 'Add --force to remove it for them too.');
  return receipt.files;
}

async function removeNow(names: readonly string[], options: RemoveOptions, gate: Gate): Promise<Removed[]> {
  const target = chooseTarget(options, options.cwd);
  const project = projectRoot(options.cwd);
  const receipts = readReceipts();
  const pins = pinsFor(project, target.root);
  const recorded = [...receipts.keys(), ...pins.keys()];
  const removed = [...new Set(names.map((name) => locate(name, target, recorded, options.cwd)))];
  const moves = removed
    .filter(entryAt)
    .map((path) => ({ name: relative(target.root, path), outgoing: outgoingOf(path, receipts.get(path), options) }));
  const lock = removed.some((path) => pins.has(path)) ? { project, pins: [] } : undefined;
  const backups = await commit({ target, moves, records: { receipts: [], removed, lock } }, gate);
  return removed
    .map((path) => relative(target.root, path))
    .map((name) => ({ name, path: join(target.root, name), backup: backups.get(name) }));
}

/** Removes all of the named skills, or none. */
export async function remove(names: readonly string[], options: RemoveOptions): Promise<void> {
  const removed = await withGate(options, (gate) => exclusively(() => removeNow(names, options, gate)));
  if (options.format === 'json') return sayJson({ removed });
  return say(
    removed.flatMap(({ name, path, backup }) => [
      `Removed ${name} from ${withTilde(dirname(path))}`,
      ...(backup ? [`It is kept in ${withTilde(backup)}`] : []),
    ]),
  );
}
