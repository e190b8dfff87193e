import { rmSync } from 'node:fs';
import { withTilde } from '../../agents/places.ts';
import { stateHome } from '../../core/paths.ts';
import type { Gate } from '../../gate/types.ts';
import { withLock } from '../../store/lock.ts';
import { endRun } from '../run/cleanup.ts';
import { isLive, readManifest } from '../run/manifest.ts';
import { note } from '../say.ts';
import { journalFile } from './journal.ts';
import { pendingFiles, pendingIds, pendingPath } from './pending.ts';
import { settle } from './transaction.ts';

/** Files whose write was cut short, and the locks of runs that never wrote a manifest. */
function strayFiles(): string[] {
  const runs = pendingIds('run').map((id) => `run-${id}.lock`);
  return pendingFiles().filter((name) => !name.endsWith('.json') && !runs.includes(name));
}

function deadRuns(): string[] {
  return pendingIds('run').filter((id) => !isLive(id));
}

async function settleAll(gate: Gate): Promise<void> {
  for (const id of pendingIds('change')) {
    const journal = journalFile(id).read().journal;
    if (!journal) continue;
    const { phase, backups } = await settle(journal, gate);
    const names = journal.moves.map(({ name }) => name).join(', ');
    if (phase && names) note(`${phase === 'landed' ? 'Finished' : 'Undid'} an interrupted change to ${names}.`);
    for (const backup of backups.values()) note(`Your files were kept in ${withTilde(backup)}`);
  }
  for (const id of deadRuns()) {
    const manifest = readManifest(id);
    if (manifest) await endRun(manifest, { outcome: 'interrupted' }, gate);
  }
  for (const name of strayFiles()) rmSync(pendingPath(name), { force: true });
}

/** Brings every interrupted change and every dead run to an end, or throws. */
export async function settleInterrupted(): Promise<void> {
  if (pendingIds('change').length + deadRuns().length + strayFiles().length === 0) return;
  const { withGate } = await import('../../gate/open.ts');
  // What was accepted is already decided, so the policy of whatever project we are in now has no say.
  await withGate({ cwd: stateHome() }, (gate) => withLock(() => settleAll(gate)));
}

/** Runs work that changes skills: under the lock, and with nothing unfinished before it. */
export function exclusively<T>(work: () => Promise<T>): Promise<T> {
  return withLock(async () => {
    await settleInterrupted();
    return work();
  });
}
