import { CAPABILITIES, type Capability, type Reach } from '../../core/vocabulary.ts';
import type { Effect } from '../extraction.ts';
import type { Fact } from '../facts.ts';
import { type Clue, isReason } from './clues.ts';
import type { Features } from './features.ts';
import { columnOf, type Model, scoresOf, weightOf } from './model.ts';

/** The reach that a clue proves, which no score can take away. */
function provenBy(clue: Clue): Reach | undefined {
  const {
    basis,
    effect: { capability, reach, tags },
  } = clue;
  if (!isReason(clue) || basis === 'hint' || basis === 'guess') return undefined;
  if (tags.includes('custom') || (capability === 'cred_access' && reach === 'open')) return reach;
  return basis === 'script' || basis === 'step' || basis === 'summary' ? reach : undefined;
}

function highest(reaches: readonly (Reach | undefined)[]): Reach | undefined {
  return reaches.includes('open') ? 'open' : reaches.includes('fixed') ? 'fixed' : undefined;
}

/** The clues that could be shown as the reason for a capability. */
export function reasonsFor(capability: Capability, clues: readonly Clue[]): Clue[] {
  return clues.filter((clue) => clue.effect.capability === capability && isReason(clue));
}

/** The model chooses between what the reasons prove and the most that any of them suggests. */
export function reachOf(
  capability: Capability,
  reasons: readonly Clue[],
  scores: ArrayLike<number>,
): Reach | undefined {
  const proven = highest(reasons.map(provenBy));
  const suggested = highest(reasons.map(({ effect }) => effect.reach));
  const believed = (reach: Reach): boolean => (scores[columnOf(capability, reach)] ?? 0) > 0;
  if (proven === suggested || !(proven || believed('fixed'))) return proven;
  return suggested === 'open' && believed('open') ? 'open' : 'fixed';
}

function atMost(reach: Reach, effect: Effect): Effect {
  return reach === 'fixed' && effect.reach === 'open' ? { ...effect, reach } : effect;
}

/** How well a clue's line would explain a capability to a reader. */
function clarityOf({ basis, passage, effect }: Clue, reach: Reach): number {
  const { fact } = effect;
  const marks = [
    effect.reach === reach,
    passage?.form !== 'listing',
    basis !== 'hint',
    basis !== 'aside' && basis !== 'reference',
    fact.kind !== 'prose' || fact.role !== 'heading',
  ];
  return marks.reduce((sum, mark) => 2 * sum + Number(mark), 0);
}

/** Of the clearest reasons, one on the line whose reasons weigh most together. */
function clearest(reasons: readonly Clue[], reach: Reach, weight: (clue: Clue) => number): Clue {
  const most = reasons.reduce((best, clue) => Math.max(best, clarityOf(clue, reach)), 0);
  const clear = reasons.filter((clue) => clarityOf(clue, reach) === most);
  const weights = new Map<Fact, number>();
  const weightAt = ({ effect }: Clue): number => weights.get(effect.fact) ?? 0;
  for (const clue of clear) weights.set(clue.effect.fact, weightAt(clue) + weight(clue));
  return clear.reduce((best, clue) => (weightAt(clue) > weightAt(best) ? clue : best));
}

/** The effects that become evidence: all that prove something, and where they fall short, the clearest reason. */
export function weigh(model: Model, features: Features, clues: readonly Clue[]): Effect[] {
  const scores = scoresOf(model, features);
  return CAPABILITIES.flatMap((capability) => {
    const reasons = reasonsFor(capability, clues);
    const reach = reachOf(capability, reasons, scores);
    if (!reach) return [];
    const proofs = reasons.filter(provenBy).map(({ effect }) => atMost(reach, effect));
    if (proofs.some((effect) => effect.reach === reach)) return proofs;
    const { effect } = clearest(reasons, reach, (clue) => weightOf(model, features, clue, columnOf(capability, reach)));
    return [{ ...effect, reach, tags: [...effect.tags, 'inferred'] }, ...proofs];
  });
}
