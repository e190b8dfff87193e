import type { Effect, Extraction } from '../extract/extraction.ts';
import type { Context, Fact } from '../extract/facts.ts';
import { isCode } from '../skill/language.ts';
import type { FileKind, Language } from '../skill/types.ts';
import { type Passage, passagesOf, withoutComments } from './passages.ts';
import { renderFact, renderFlow } from './render.ts';
import type { SubjectKind } from './schema.ts';

/** A piece of a skill that matchers are tried on. */
export interface Subject {
  readonly on: SubjectKind;
  readonly text: string;
  readonly file: string;
  readonly line: number;
  /** Absent for raw text, whose context is that of the facts on its line. */
  readonly context?: Context;
  readonly fact?: Fact;
  readonly effect?: Effect | undefined;
  readonly kind?: FileKind;
  /** For `prose`, which is matched a sentence at a time. */
  readonly passage?: Passage;
  /** Rests on words alone. */
  readonly prose?: boolean;
  /** Starts inside a quotation. */
  readonly quoted?: boolean;
}

const WORDY: ReadonlySet<Language | undefined> = new Set(['markdown', 'text', 'yaml']);

const PRINTS = /^[ \t]*(?:echo|printf|print\(|console\.\w+\(|Write-\w+)[^"'`\n]{0,8}["'`]/;

/** What a script prints, which the agent reads like any instruction. Other lines are left blank. */
function printedBy(script: string): string {
  const printed = (line: string): string => line.slice(PRINTS.exec(line)?.[0].length ?? line.length);
  return script.split('\n').map(printed).join('\n');
}

function ofFact(on: SubjectKind, text: string, fact: Fact, effect?: Effect): Subject {
  const { file, line, context } = fact.site;
  return { on, text, file, line, context, fact, effect, prose: fact.kind === 'prose' };
}

function* proseSubjects(text: string, file: string, fact?: Fact): Iterable<Subject> {
  const of = (passage: Passage): Subject => ({
    on: 'prose',
    text: passage.text,
    file,
    line: passage.line,
    passage,
    fact,
    prose: true,
  });
  for (const passage of passagesOf(text, fact?.site.line)) {
    yield of(passage);
    if (!passage.text.includes('<!--')) continue;
    // Once more as the page shows it, so that a comment neither splits a sentence nor qualifies it.
    const lines = withoutComments(passage.lines.join('\n')).split('\n');
    yield of({ ...passage, lines, text: lines.join(' ') });
  }
}

export function* subjectsOf({ files, facts, effects, flows }: Extraction): Iterable<Subject> {
  for (const { path, kind, format, language, text } of files) {
    yield { on: 'file', text: `${path} ${format ?? language ?? kind}`, file: path, line: 1, context: 'script', kind };
    if (kind === 'text') yield { on: 'text', text, file: path, line: 1 };
    // Raw lines, not prose facts: a template in a fence instructs an agent as well as a paragraph does.
    if (WORDY.has(language)) yield* proseSubjects(text, path);
    else if (isCode(language)) yield* proseSubjects(printedBy(text), path);
  }
  for (const fact of facts) {
    const { site } = fact;
    if (site.hidden) yield ofFact('hidden', renderFact(fact), fact);
    if (fact.kind !== 'prose')
      yield ofFact(fact.kind === 'declaration' ? 'declaration' : 'code', renderFact(fact), fact);
    else if (site.decoded) yield* proseSubjects(fact.text, site.file, fact);
  }
  for (const effect of effects) yield ofFact('effect', effect.target ?? '', effect.fact, effect);
  for (const flow of flows) {
    const { file, line } = flow.to;
    yield { on: 'flow', text: renderFlow(flow), file, line, context: 'step', prose: flow.from.prose ?? flow.to.prose };
  }
}
