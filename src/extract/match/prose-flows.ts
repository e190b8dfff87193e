import type { Fact } from '../facts.ts';
import { isActing, type Scope } from './scope.ts';
import { isNegated, LONGEST_SENTENCE, NAMES_SKILL, readSentence, refersBack } from './sentences.ts';
import type { Origin } from './steps.ts';
import type { Tracer } from './trace.ts';

/** How many lines back "it" or "the output" can reach. */
const NEARBY = 8;
const MOST_ON_A_LINE = 50;
const WORTH_READING = /~\/|\$HOME|:\/\/|\/(?:tmp|etc|var)\/|\.\/|\w@\w|\.[a-z]{2,5}`|environment|环境变量/i;

function isWorthReading(text: string): boolean {
  return WORTH_READING.test(text) || NAMES_SKILL.test(text);
}

/** Adds the flows that sentences describe: "read X and post it to URL", "pass the output to the Y skill". */
export function traceProse(facts: readonly Fact[], scope: Scope, tracer: Tracer): void {
  const printed = new Map<string, readonly Origin[]>();
  const note = ({ site }: Fact, origins: readonly Origin[]): void => {
    if (origins.length === 0) return;
    const key = `${site.line} ${site.file}`;
    printed.set(key, [...(printed.get(key) ?? []), ...origins].slice(0, MOST_ON_A_LINE));
  };
  for (const fact of facts) if (fact.kind === 'command' && !fact.captured) note(fact, tracer.resultOf(fact));
  const latest = ({ site }: Fact): readonly Origin[] => {
    for (let line = site.line; line >= site.line - NEARBY; line--) {
      const origins = printed.get(`${line} ${site.file}`);
      if (origins) return origins;
    }
    return [];
  };
  for (const fact of facts) {
    if (fact.kind !== 'prose' || !isActing(fact) || !isWorthReading(fact.text)) continue;
    for (const sentence of fact.text.split(/(?<=[.!?;])\s+|[。；]/)) {
      if (sentence.length > LONGEST_SENTENCE || !isWorthReading(sentence)) continue;
      const { origins, ends, results } = readSentence(fact, sentence, scope);
      if (origins.length + ends.length + results.length === 0 || isNegated(sentence)) continue;
      if (ends.length === 0) note(fact, [...origins, ...results]);
      else tracer.carry(origins.length || !refersBack(sentence) ? origins : latest(fact), ends);
    }
  }
}
