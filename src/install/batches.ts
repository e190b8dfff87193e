import type { Target } from '../agents/types.ts';
import type { Verdict } from '../core/vocabulary.ts';
import { withGate } from '../gate/open.ts';
import type { GateOptions } from '../gate/types.ts';
import type { StagedSkill } from '../sources/types.ts';
import { type Landing, lastingBatch } from './landing.ts';
import { type OutputOptions, printPassage, printResults, type Result } from './outcome.ts';
import { type Consent, type Passage, passGate } from './passage.ts';
import { note } from './say.ts';

export interface BatchOptions extends GateOptions, Consent, OutputOptions {
  /** The exit code of a dry run. */
  exitCodeFor(verdict: Verdict): number;
}

/** Gives a skill the form that it was first installed in. */
export type Recompile = (staged: StagedSkill, earlier: StagedSkill['compiled']) => Promise<StagedSkill>;

export function recompiler(target: Target, options: GateOptions): Recompile {
  return async (staged, earlier) => {
    if (!earlier) return staged;
    const { compileStaged } = await import('./compiled.ts');
    return (await compileStaged([staged], earlier.target, target, options))[0] as StagedSkill;
  };
}

function exitCodeOf({ outcome, verdict }: Passage, options: BatchOptions): number {
  if (outcome === 'dry-run') return options.exitCodeFor(verdict);
  return outcome === 'landed' ? 0 : 1;
}

/** Gates and lands one batch for each skills folder, prints what happened, and returns the exit code. */
export function landAll(
  landings: readonly Landing[],
  options: BatchOptions,
  notices: readonly string[],
  others: readonly Result[] = [],
): Promise<number> {
  return withGate(options, async (gate) => {
    if (options.format === 'text') for (const notice of notices) note(notice);
    const passages: Passage[] = [];
    for (const landing of landings) {
      const ahead = options.dryRun ? passages.flatMap(({ placements }) => placements) : [];
      const passage = await passGate({ ...lastingBatch(landing, gate), ahead }, gate, options);
      await printPassage(passage, options);
      passages.push(passage);
    }
    if (options.format === 'json') {
      await printResults(
        { passages, notices, others, empty: () => gate.checkInstall([], { root: '', sets: [] }) },
        options.pairs,
      );
    }
    return Math.max(0, ...passages.map((passage) => exitCodeOf(passage, options)));
  });
}
