import { basename, relative } from 'node:path';
import type { Target } from '../agents/types.ts';
import type { Gate } from '../gate/types.ts';
import type { Change } from './change/transaction.ts';
import type { Batch } from './passage.ts';
import type { Placement } from './placement.ts';
import { inventoryOf } from './records/inventory.ts';
import { type Pin, pinsFor } from './records/lock-file.ts';
import { type Receipt, readReceipts } from './records/receipts.ts';

export interface Landing {
  readonly target: Target;
  readonly project: string;
  /** The agent that the user installs for. */
  readonly agent?: string | undefined;
  /** Adds the skills to the project's lock file. Those that it lists already are kept up to date in any case. */
  readonly pin?: boolean | undefined;
  plan(): Placement[];
}

export function movesOf(placements: readonly Placement[], { root }: Target): Change['moves'] {
  return placements
    .filter(({ status }) => status !== 'unchanged')
    .map(({ path, staged, outgoing }) => ({ name: relative(root, path), skill: staged.skill, outgoing }));
}

function receiptsOf(placements: readonly Placement[], agent: string | undefined): Receipt[] {
  const known = readReceipts();
  return placements
    .filter(({ foreign }) => !foreign)
    .map(({ path, status, staged: { skill, source, revision, compiled } }) => {
      const old = status === 'installed' ? undefined : known.get(path);
      const agents = [...new Set([...(old?.agents ?? []), ...(agent ? [agent] : [])])];
      const installed = (status === 'unchanged' && old?.installed) || new Date().toISOString();
      return { path, source, revision, digest: skill.digest, compiled, agents, installed, files: inventoryOf(skill) };
    });
}

function pinsOf(placements: readonly Placement[], { project, target, agent, pin }: Landing): Pin[] {
  const known = pinsFor(project, target.root);
  return placements.flatMap(({ path, staged: { skill, source, revision, compiled } }): Pin[] => {
    const old = known.get(path);
    const owner = old?.agent ?? (pin ? agent : undefined);
    // A commit that left the skill as it was is no reason to rewrite the file.
    const isSame = old?.digest === skill.digest && JSON.stringify(old.source) === JSON.stringify(source);
    return owner && !isSame
      ? [{ name: basename(path), agent: owner, source, revision, digest: skill.digest, compiled }]
      : [];
  });
}

/** A batch that lands for good, with receipts and pins. */
export function lastingBatch(landing: Landing, gate: Gate): Batch {
  const { target, project, agent, plan } = landing;
  return {
    target,
    plan,
    async land(placements, admission) {
      const pins = pinsOf(placements, landing);
      const lock = pins.length > 0 ? { project, pins } : undefined;
      const records = { admission, receipts: receiptsOf(placements, agent), removed: [], lock };
      const { commit } = await import('./change/transaction.ts');
      return commit({ target, moves: movesOf(placements, target), records }, gate);
    },
  };
}
