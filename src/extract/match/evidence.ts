import type { Capabilities, Evidence } from '../../core/label.ts';
import { CAPABILITIES } from '../../core/vocabulary.ts';
import type { Effect } from '../extraction.ts';
import type { Locate } from './locations.ts';

const EVIDENCE_KEPT = 4;

function restsOnProse({ fact, tags }: Effect): boolean {
  return fact.kind === 'prose' || tags.includes('inferred');
}

/** Lower is stronger. */
function weakness(effect: Effect): number {
  const marks = [
    effect.tags.includes('installer'),
    effect.reach === 'fixed',
    restsOnProse(effect),
    effect.tags.includes('guess'),
    !effect.target || effect.target === '…',
  ];
  return marks.reduce((sum, mark) => 2 * sum + Number(mark), 0);
}

/** Each capability's reach, with its strongest few effects as evidence. Ties keep the order of the effects. */
export function capabilitiesOf(effects: readonly Effect[], locate: Locate): Capabilities {
  const capabilities: Capabilities = {};
  for (const capability of CAPABILITIES) {
    const ranked = effects
      .filter((effect) => effect.capability === capability)
      .map((effect) => ({ effect, weakness: weakness(effect) }))
      .sort((first, second) => first.weakness - second.weakness);
    const evidence: Evidence[] = [];
    const shown = new Set<string>();
    for (const { effect } of ranked) {
      const { site } = effect.fact;
      const keys = [
        `${site.file}:${site.line} ${effect.tags.includes('installer')}`,
        ...(effect.target ? [effect.target] : []),
      ];
      if (keys.some((key) => shown.has(key))) continue;
      for (const key of keys) shown.add(key);
      evidence.push({
        ...locate(site, effect.target),
        reach: effect.reach,
        ...(restsOnProse(effect) && { prose: true }),
        ...(effect.tags.includes('installer') && { installer: true }),
      });
      if (evidence.length === EVIDENCE_KEPT) break;
    }
    const reach = ranked.some(({ effect }) => effect.reach === 'open') ? 'open' : 'fixed';
    if (evidence.length) capabilities[capability] = { reach, evidence };
  }
  return capabilities;
}
