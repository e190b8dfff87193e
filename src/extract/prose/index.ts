import type { Skill } from '../../skill/types.ts';
import type { Effect } from '../extraction.ts';
import type { Fact } from '../facts.ts';
import { type Clue, catalogClue, phraseClues } from './clues.ts';
import { acts, type Passage, passagesOf } from './passages.ts';
import { createPhraseFinder } from './phrase-finder.ts';
import builtInPhrases from './phrases.static.ts';

/** What one skill's sentences say. */
export interface Said {
  readonly passages: readonly Passage[];
  /** Of phrases, in every context. */
  readonly effects: readonly Effect[];
  /** All that bears on the skill's capabilities, given the catalog's effects. */
  clues(effects: readonly Effect[]): Clue[];
  /** The effects that become evidence. */
  weigh(effects: readonly Effect[]): Effect[];
}

export interface Prose {
  read(skill: Skill, facts: readonly Fact[]): Said;
}

export async function loadProse(extraFiles: readonly string[]): Promise<Prose> {
  const book =
    extraFiles.length === 0
      ? builtInPhrases
      : (await import('./phrase-file.ts')).addPhraseFiles(builtInPhrases, extraFiles, ['custom']);
  const findPhrases = createPhraseFinder(book);
  return {
    read(skill, facts) {
      const passages = passagesOf(skill, facts);
      const spoken = phraseClues(passages, findPhrases);
      const own = new Set(spoken.filter(({ basis }) => basis !== 'hint').map(({ effect }) => effect));
      const clues = (effects: readonly Effect[]): Clue[] => [
        ...effects.filter((effect) => !own.has(effect)).map((effect) => catalogClue(skill, effect)),
        ...spoken,
      ];
      return {
        passages,
        effects: [...own],
        clues,
        weigh: (effects) => effects.filter(({ fact }) => acts(fact.site.context)),
      };
    },
  };
}
