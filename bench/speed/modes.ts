import { type Masks, maskOf, unionOf } from '../../src/compose/masks.ts';
import { groupByMasks, newlyHeld, routeCount, routeFamilies } from '../../src/compose/modes.ts';
import patterns from '../../src/compose/patterns.static.ts';
import { CAPABILITIES } from '../../src/core/vocabulary.ts';
import type { SkillReport } from '../../src/gate/report.ts';
import { median } from './process.ts';

function masksOf({ capabilities }: SkillReport): Masks {
  return {
    structural: maskOf(CAPABILITIES.filter((name) => capabilities[name])),
    open: maskOf(CAPABILITIES.filter((name) => capabilities[name]?.reach === 'open')),
  };
}

/** The median time, with each skill in turn as the candidate, from the set's masks to every pattern's routes at both grades. */
export function timeModes(skills: readonly SkillReport[]): number {
  const set = skills.map(masksOf);
  let found = 0;
  const times = set.map((candidate) => {
    const started = performance.now();
    const installed = groupByMasks(set, (masks) => masks);
    const union = unionOf(installed);
    const candidates = groupByMasks([candidate], (masks) => masks);
    for (const grade of ['structural', 'open'] as const) {
      found += newlyHeld(patterns, union[grade], candidate[grade]).length;
      for (const { mask } of patterns) {
        for (const family of routeFamilies(mask, grade, candidates, installed)) found += routeCount(family);
      }
    }
    return performance.now() - started;
  });
  if (found === 0) throw new Error('The set holds no route, so there was nothing to time.');
  return median(times);
}
