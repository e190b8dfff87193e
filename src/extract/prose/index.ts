import type { Skill } from '../../skill/types.ts';
import type { Effect } from '../extraction.ts';
import type { Fact } from '../facts.ts';
import { type Clue, catalogClue, PHRASE_ENTRY, phraseClues, scriptHints, withoutNeedlessHints } from './clues.ts';
import { featuresOf } from './features.ts';
import model from './model.static.ts';
import { type Passage, passagesOf } from './passages.ts';
import { createPhraseFinder } from './phrase-finder.ts';
import builtInPhrases from './phrases.static.ts';
import { weigh } from './weigh.ts';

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
      const clues = (effects: readonly Effect[]): Clue[] => [
        ...effects
          .filter((effect) => !effect.entry.startsWith(PHRASE_ENTRY))
          .map((effect) => catalogClue(skill, effect)),
        ...withoutNeedlessHints(spoken, effects),
        ...scriptHints(effects),
      ];
      return {
        passages,
        effects: spoken.filter(({ basis }) => basis !== 'hint' && basis !== 'context').map(({ effect }) => effect),
        clues,
        weigh(effects) {
          const all = clues(effects);
          return weigh(model, featuresOf(passages, all), all);
        },
      };
    },
  };
}
