import { rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { withTilde } from '../../agents/places.ts';
import type { Gate } from '../../gate/types.ts';
import { pathsOf, waiverFile } from '../../policy/ledger.ts';
import { isEntryName } from '../../skill/walk.ts';
import { pruneEmpty } from '../change/folders.ts';
import { describeEdits, editsIn, entryAt, type Inventory, pathsUnder } from '../records/inventory.ts';
import { readReceipts } from '../records/receipts.ts';
import { note } from '../say.ts';
import { type Ending, recordRun } from './history.ts';
import { dropManifest, type Manifest, openRuns, writeManifest } from './manifest.ts';

/** Deletes what is still as it was put there, and returns the paths of what is not. */
function takeBack(folder: string, files: Inventory): string[] {
  if (!entryAt(folder)?.isDirectory()) return [];
  const edits = editsIn(folder, files).filter(({ kind }) => kind !== 'deleted');
  const kept = new Set(edits.map(({ path }) => path));
  const ours = pathsUnder(folder).filter((path) => !kept.has(path));
  // SKILL.md goes first, so that a part of a skill is never a skill.
  ours.sort((first, second) => Number(isEntryName(second)) - Number(isEntryName(first)));
  for (const path of ours) rmSync(join(folder, path), { force: true });
  const paths = [...ours, ...files.map(({ path }) => path)];
  for (const parent of new Set(paths.map((path) => dirname(join(folder, path))))) pruneEmpty(parent, folder);
  if (edits.length > 0) note(`Kept in ${withTilde(folder)}: ${describeEdits(edits)}`);
  return edits.map(({ path }) => join(folder, path));
}

/** A yes for one run is no yes for good. */
function revokeWaivers(ids: readonly string[], paths: readonly string[]): void {
  const { waivers } = waiverFile.read();
  const kept = waivers.filter(
    (waiver) => !(ids.includes(waiver.ids[0]) && pathsOf(waiver.scope).some((path) => paths.includes(path))),
  );
  if (kept.length < waivers.length) waiverFile.write({ waivers: kept });
}

/** Removes what a run put in place. It can be done again after an interruption. Call it under the lock. */
export async function endRun(manifest: Manifest, ending: Ending, gate: Gate): Promise<void> {
  const others = openRuns().filter(({ id }) => id !== manifest.id);
  const heirOf = (folder: string): Manifest | undefined =>
    others.find(({ skills }) => skills.some(({ path }) => path === folder));
  const receipts = readReceipts();
  // A skill that another run uses is that run's to remove, and one that was installed meanwhile stays.
  const leaving = manifest.skills.filter(({ path, files }) => files && !heirOf(path) && !receipts.has(path));
  const kept = leaving.flatMap(({ path, files = [] }) => takeBack(path, files));
  pruneEmpty(manifest.target.root, manifest.created);

  const heir = others.find(({ target }) => target.root === manifest.target.root);
  if (heir) {
    const waivers = [...new Set([...heir.waivers, ...manifest.waivers])];
    writeManifest({ ...heir, created: heir.created ?? manifest.created, waivers });
  }
  const paths = leaving.map(({ path }) => path);
  revokeWaivers(manifest.waivers, paths);
  await gate.forget(paths, manifest.target);
  recordRun(manifest, ending, kept);
  dropManifest(manifest.id);
  if (ending.outcome === 'interrupted') {
    note(`Cleaned up after an interrupted run of ${manifest.skills.map(({ path }) => basename(path)).join(', ')}.`);
  }
}
