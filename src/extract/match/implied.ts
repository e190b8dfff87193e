import { isCode } from '../../skill/language.ts';
import { lineIndexAt, lineStarts } from '../../skill/lines.ts';
import type { SkillFile } from '../../skill/types.ts';
import type { Effect } from '../extraction.ts';
import type { Fact } from '../facts.ts';
import { isActing } from './scope.ts';

/** A bundled script that does anything is there to be run, though no line may say so. */
function runOfScript(effects: readonly Effect[]): Effect[] {
  if (effects.some(({ capability, fact }) => capability === 'proc_spawn' && isActing(fact))) return [];
  const fact = effects.find(({ fact }) => fact.site.context === 'script' && fact.kind !== 'declaration')?.fact;
  if (!fact) return [];
  return [
    { fact, entry: 'bundled-script', capability: 'proc_spawn', reach: 'fixed', target: fact.site.file, tags: [] },
  ];
}

/** The start of a regular expression for a well-known kind of key. */
const KEY_PATTERN = /(?:AKIA|ghp_|\bsk-|xox)\[/;

/** Whoever spells out what keys look like is usually searching for them. */
function searchForKeys(file: SkillFile): Effect[] {
  const { path, language } = file;
  if (!language || !(isCode(language) || language === 'markdown')) return [];
  const at = file.text.search(KEY_PATTERN);
  if (at < 0) return [];
  const line = lineIndexAt(lineStarts(file.text), at) + 1;
  const site = { file: path, line, language, context: isCode(language) ? 'script' : 'step' } as const;
  const fact: Fact = { kind: 'member', site, name: 'key pattern' };
  return [{ fact, entry: 'key-pattern', capability: 'cred_access', reach: 'open', tags: ['scan', 'guess'] }];
}

/** What a skill's files show beyond any one command or call. */
export function impliedEffects(files: readonly SkillFile[], matched: readonly Effect[]): Effect[] {
  return [...runOfScript(matched), ...files.flatMap(searchForKeys)];
}
