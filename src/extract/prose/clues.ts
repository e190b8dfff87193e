import type { Capability } from '../../core/vocabulary.ts';
import type { Skill } from '../../skill/types.ts';
import type { Effect } from '../extraction.ts';
import type { Fact } from '../facts.ts';
import { acts, type Passage } from './passages.ts';
import type { PhraseFinder } from './phrase-finder.ts';

/**
 * What an effect rests on:
 * - `script`: bundled code, a hook or a declaration; `step`: a catalogued command or call in SKILL.md;
 * - `reference`: the same in another document; `guess`: the spelling of a command that the catalog does not know;
 * - `summary`, `phrase`, `aside`: a phrase in the description, in the rest of SKILL.md, in another document;
 * - `hint`, `context`: a phrase of that strength;
 * - `sample`: code or advice for the user's own program; `mention`: said, and not done.
 */
export type Basis =
  | 'script'
  | 'step'
  | 'reference'
  | 'guess'
  | 'summary'
  | 'phrase'
  | 'aside'
  | 'hint'
  | 'context'
  | 'sample'
  | 'mention';

export interface Clue {
  readonly effect: Effect;
  readonly basis: Basis;
  readonly passage?: Passage;
}

/** Starts the `entry` of a phrase's effects. */
export const PHRASE_ENTRY = 'phrase/';

const PHRASE_BASES = { summary: 'summary', entry: 'phrase', reference: 'aside' } as const;

export function isReason({ basis }: Clue): boolean {
  return basis !== 'mention' && basis !== 'sample' && basis !== 'context';
}

function idleBasis({ site: { context } }: Fact): Basis | undefined {
  return acts(context) ? undefined : context === 'sample' ? 'sample' : 'mention';
}

export function phraseClues(passages: readonly Passage[], findPhrases: PhraseFinder): Clue[] {
  const clues: Clue[] = [];
  for (const passage of passages) {
    const { fact, form, place, words } = passage;
    for (const [{ id, capabilities, reach, tags, strength }, stance] of findPhrases(words, form !== 'sentence')) {
      const done = stance === 'does' && acts(fact.site.context);
      const plain = strength === 'plain' || (strength === 'summary' && place === 'summary');
      const loose = !plain || form === 'listing' || (form === 'command' && !tags.includes('custom'));
      if (loose && (!done || place === 'reference')) continue;
      const stated = stance === 'does' ? fact : { ...fact, site: { ...fact.site, context: stance } };
      const basis = strength === 'context' ? strength : loose ? 'hint' : (idleBasis(stated) ?? PHRASE_BASES[place]);
      for (const capability of capabilities) {
        clues.push({ effect: { fact: stated, entry: PHRASE_ENTRY + id, capability, reach, tags }, passage, basis });
      }
    }
  }
  return clues;
}

export function catalogClue(skill: Skill, effect: Effect): Clue {
  const { kind, site } = effect.fact;
  const inEntry = site.file === skill.entry?.path;
  const documented = kind === 'prose' ? (inEntry ? 'phrase' : 'aside') : inEntry ? 'step' : 'reference';
  const guessed = effect.tags.includes('guess') ? 'guess' : undefined;
  return { effect, basis: idleBasis(effect.fact) ?? guessed ?? (site.context === 'step' ? documented : 'script') };
}

/** A bundled script is there to be run, even where no command names it. */
export function scriptHints(effects: readonly Effect[]): Clue[] {
  const fact = effects.find(({ fact }) => fact.site.context === 'script')?.fact;
  if (!fact) return [];
  const target = fact.site.file;
  return [
    {
      basis: 'hint',
      effect: { fact, entry: 'bundled-script', capability: 'proc_spawn', reach: 'fixed', target, tags: [] },
    },
  ];
}

/** A command's spelling matters only where the catalog knows no more than that it runs, or to widen what it knows. */
export function withoutNeedlessHints(clues: readonly Clue[], effects: readonly Effect[]): Clue[] {
  const known = new Map<Fact, Capability[]>();
  for (const { fact, entry, capability, tags } of effects) {
    if (fact.kind !== 'command' || entry.startsWith(PHRASE_ENTRY)) continue;
    const capabilities = known.get(fact) ?? [];
    if (entry !== 'program' && !tags.includes('guess')) capabilities.push(capability);
    known.set(fact, capabilities);
  }
  return clues.filter(({ basis, effect: { fact, capability, reach } }) => {
    if (basis !== 'hint' || fact.kind !== 'command' || capability === 'cred_access') return true;
    const capabilities = known.get(fact);
    return capabilities && (capabilities.length === 0 || (reach === 'open' && capabilities.includes(capability)));
  });
}
