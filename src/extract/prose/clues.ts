import type { Skill } from '../../skill/types.ts';
import type { Effect } from '../extraction.ts';
import { acts, type Passage } from './passages.ts';
import type { PhraseFinder } from './phrase-finder.ts';

/**
 * What an effect rests on:
 * - `script`: bundled code, a hook or a declaration; `step`: a catalogued command or call in SKILL.md;
 * - `reference`: the same in another document; `guess`: the spelling of a command that the catalog does not know;
 * - `summary`, `phrase`, `aside`: a phrase in the description, in the rest of SKILL.md, in another document;
 * - `hint`: a loose phrase; `sample`: code or advice for the user's own program; `mention`: said, and not done.
 */
export type Basis =
  'script' | 'step' | 'reference' | 'guess' | 'summary' | 'phrase' | 'aside' | 'hint' | 'sample' | 'mention';

export interface Clue {
  readonly effect: Effect;
  readonly basis: Basis;
  readonly passage?: Passage;
}

/** Starts the `entry` of a phrase's effects. */
export const PHRASE_ENTRY = 'phrase/';

const PHRASE_BASES = { description: 'summary', entry: 'phrase', reference: 'aside' } as const;

function idleBasis({ fact }: Effect): Basis | undefined {
  const { context } = fact.site;
  return acts(context) ? undefined : context === 'sample' ? 'sample' : 'mention';
}

export function phraseClues(passages: readonly Passage[], findPhrases: PhraseFinder): Clue[] {
  const clues: Clue[] = [];
  for (const passage of passages) {
    const { fact, place } = passage;
    const command = fact.kind === 'command';
    for (const [{ id, capability, reach, tags, hint }, stance] of findPhrases(passage.words, command)) {
      const done = stance === 'does' && acts(fact.site.context);
      const loose = hint || (command && !tags.includes('custom'));
      if (loose && (!done || place === 'reference')) continue;
      const stated = stance === 'does' ? fact : { ...fact, site: { ...fact.site, context: stance } };
      const effect = { fact: stated, entry: PHRASE_ENTRY + id, capability, reach, tags };
      clues.push({ effect, passage, basis: loose ? 'hint' : (idleBasis(effect) ?? PHRASE_BASES[place]) });
    }
  }
  return clues;
}

export function catalogClue(skill: Skill, effect: Effect): Clue {
  const { kind, site } = effect.fact;
  const inEntry = site.file === skill.entry?.path;
  const documented = kind === 'prose' ? (inEntry ? 'phrase' : 'aside') : inEntry ? 'step' : 'reference';
  const guessed = effect.tags.includes('guess') ? 'guess' : undefined;
  return { effect, basis: idleBasis(effect) ?? guessed ?? (site.context === 'step' ? documented : 'script') };
}
