import { dirname, join, relative } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { projectRoot } from '../../core/paths.ts';
import { findSkills } from '../../skill/find.ts';
import { readSkill } from '../../skill/read.ts';
import { editsIn, entryAt } from './inventory.ts';
import { LOCK_FILE, type Pin, readPins } from './lock-file.ts';
import { readReceipts } from './receipts.ts';

export interface Drift {
  readonly name: string;
  readonly path: string;
  readonly kind: 'missing' | 'changed' | 'unlocked' | 'unreadable-lock';
  /** With the next step. */
  readonly message: string;
}

const ADVICE = {
  missing: `is in ${LOCK_FILE} and is not installed. Run: skillguard install`,
  changed: `is not the version that ${LOCK_FILE} pins. Run: skillguard install`,
  unlocked: `is not in ${LOCK_FILE}. Install it with --scope project to pin it.`,
} as const;

function driftFrom(pins: ReadonlyMap<string, Pin>, project: string): Drift[] {
  const receipts = readReceipts();
  const drift = (path: string, kind: keyof typeof ADVICE): Drift => ({
    name: relative(dirname(path), path),
    path,
    kind,
    message: `${relative(project, path)} ${ADVICE[kind]}`,
  });
  const pinned = [...pins].flatMap(([path, { digest }]) => {
    if (!entryAt(path)) return [drift(path, 'missing')];
    // A receipt can tell an edit from the caches that use leaves behind, which a digest cannot.
    const receipt = receipts.get(path);
    const isAsInstalled = receipt?.digest === digest && editsIn(path, receipt.files).length === 0;
    return isAsInstalled || (entryAt(path)?.isDirectory() && readSkill(path).digest === digest)
      ? []
      : [drift(path, 'changed')];
  });
  const roots = [...new Set([...pins.keys()].map(dirname))].filter((root) => entryAt(root)?.isDirectory());
  const unlocked = findSkills(roots).skills.filter((path) => !pins.has(path));
  return [...pinned, ...unlocked.map((path) => drift(path, 'unlocked'))];
}

/** How the project's skills differ from its lock file. Empty when it has none. */
export function lockDrift(cwd: string): Drift[] {
  const project = projectRoot(cwd);
  let pins: Map<string, Pin>;
  try {
    pins = readPins(project);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [{ name: LOCK_FILE, path: join(project, LOCK_FILE), kind: 'unreadable-lock', message: error.message }];
  }
  return pins.size === 0 ? [] : driftFrom(pins, project);
}
