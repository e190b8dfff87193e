import type { Clue } from './clues.ts';
import type { Passage } from './passages.ts';

/**
 * A skill as the model sees it: names that are present or absent, in groups. `sign` holds what the catalog and the
 * phrases found; the others hold the words of the description, of the sentences and of the commands of SKILL.md.
 */
export const GROUPS = ['sign', 'summary', 'sentence', 'command'] as const;
export type Group = (typeof GROUPS)[number];
export type Features = Readonly<Record<Group, ReadonlySet<string>>>;

/** A sign that is found this often is a further feature. */
const REPEATS = [2, 4, 8];
/** SKILL.md is `under` each of these numbers of words that it does not reach. */
const LENGTHS = [60, 200, 600];

export function signsOf({ basis, effect: { capability, reach, entry } }: Clue): string[] {
  const kind = `${basis} ${capability}`;
  if (basis === 'context') return [entry];
  if (basis === 'mention' || basis === 'sample' || basis === 'aside') return [kind, `${kind} ${reach}`];
  const firmer = basis === 'hint' ? [] : [`stated ${capability}`, `stated ${capability} ${reach}`];
  return [kind, `${kind} ${reach}`, ...firmer, `${capability} ${reach} by ${entry}`];
}

export function groupOf({ fact, place }: Passage): Group | undefined {
  if (place === 'reference' || fact.site.context === 'mention') return undefined;
  return place === 'summary' ? 'summary' : fact.kind === 'command' ? 'command' : 'sentence';
}

export function featuresOf(passages: readonly Passage[], clues: readonly Clue[]): Features {
  const features = {
    sign: new Set<string>(),
    summary: new Set<string>(),
    sentence: new Set<string>(),
    command: new Set<string>(),
  };
  const counts = new Map<string, number>();
  for (const clue of clues) {
    const signs = signsOf(clue);
    for (const sign of signs) counts.set(sign, (counts.get(sign) ?? 0) + 1);
    if (clue.passage?.place === 'summary') features.sign.add(`${signs.at(-1)} in summary`);
  }
  for (const [sign, count] of counts) {
    features.sign.add(sign);
    for (const least of REPEATS) if (count >= least) features.sign.add(`${sign} ×${least}`);
  }
  let length = 0;
  for (const passage of passages) {
    const group = groupOf(passage);
    if (!group) continue;
    length += passage.words.length;
    for (const word of passage.words) features[group].add(word);
  }
  for (const limit of LENGTHS) if (length < limit) features.sign.add(`under ${limit} words`);
  if (features.command.size > 0) features.sign.add('commands');
  return features;
}
