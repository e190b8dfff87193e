import { ACTION_HINTS, type Action, ASIDES, FILLER, JOBS, MEANS, SERVICES, TYPES } from './vocabulary.ts';
import { type Phrase, phrasesOf, wordsOf } from './words.ts';

export interface Inference {
  readonly action: string | undefined;
  readonly target: string | undefined;
  /** The types and services that the name or the first sentence mentions. */
  readonly mentions: readonly string[];
}

const LONGEST_NAME = 100;
const LONGEST_OPENING = 240;
/** A shorter first sentence is a title or a slogan, so the next is read too. */
const SHORTEST_OPENING = 20;
const SENTENCE_END = /[.!?](?:\s|$)|[。！？]/;
const PREAMBLE = /^(?:this skill (?:should be used|is used)|use this skill|use)\b/i;
/** A verb that comes later than this is a detail. */
const LEADING_WORDS = 12;
/** A job or a service that is named later than these is one of a list. */
const JOB_WORDS = 8;
const SERVICE_WORDS = 6;
/** `whoopskill`, `sonoscli`. */
const GLUED_SUFFIX = /(?<=[a-z]{4})(?:skill|cli|ctl|mcp)\b/gi;
const VERSION = /^v?\d+$/;

export function openingOf(description: string): string {
  const text = description.slice(0, LONGEST_OPENING).trim().replace(PREAMBLE, '');
  const end = text.slice(SHORTEST_OPENING).search(SENTENCE_END);
  return end < 0 ? text : text.slice(0, SHORTEST_OPENING + end);
}

/** In the order of the text. A word is taken once, by the longest term. */
function termsIn<Entry>(phrases: readonly Phrase[], terms: ReadonlyMap<string, Entry>): (Phrase & { entry: Entry })[] {
  const found: (Phrase & { entry: Entry })[] = [];
  for (const phrase of phrases) {
    const entry = terms.get(phrase.key);
    if (entry && phrase.start >= (found.at(-1)?.end ?? 0)) found.push({ ...phrase, entry });
  }
  return found;
}

/** A job in the name wins. One in the description is only a means, if the name has another action that changes things. */
function jobOf(
  inName: readonly Phrase[],
  inOpening: readonly Phrase[],
  namedAction: Action | undefined,
): (typeof JOBS)[number] | undefined {
  const among = (phrases: readonly Phrase[]): ((terms: readonly string[]) => boolean) => {
    const keys = new Set(phrases.map(({ key }) => key));
    return (terms) => terms.some((term) => keys.has(term));
  };
  const named = among(inName);
  const meansAt = inOpening.find(({ key }) => MEANS.has(key))?.start ?? JOB_WORDS;
  const leading = among(inOpening.filter(({ start }) => start < Math.min(meansAt, JOB_WORDS)));
  const anywhere = among([...inName, ...inOpening]);
  const possible = JOBS.filter((job) => (job.with.length === 0 || anywhere(job.with)) && !anywhere(job.unless));
  const allows = (action: string): boolean =>
    !namedAction || namedAction.reads || [action, 'manage'].includes(namedAction.id);
  return (
    possible.find(({ words }) => named(words)) ?? possible.find(({ words, action }) => leading(words) && allows(action))
  );
}

/** The first verb. A list that both reads and changes ("create, list and delete") is managing. */
function actionIn(opening: readonly Phrase[]): string | undefined {
  const verbs = termsIn(opening, ACTION_HINTS).filter(({ start }) => start < LEADING_WORDS);
  const listed: Action[] = [];
  for (const [at, { entry, start }] of verbs.entries()) {
    if (start > (verbs[at - 1]?.end ?? start) + 1) break;
    listed.push(entry);
  }
  const mixes = listed.some(({ reads }) => reads) && listed.some(({ reads }) => !reads);
  return mixes || listed.some(({ id }) => id === 'manage') ? 'manage' : listed[0]?.id;
}

/** What is left of a name without its verb, filler and version: `notion` of `notion-cli-2`. */
function subjectOf(words: readonly string[], phrases: readonly Phrase[], verb: Phrase | undefined): string[] {
  const parts = [...words];
  const put = ({ start, end }: Phrase, text: string): void => {
    parts.fill('', start, end)[start] = text;
  };
  for (const phrase of phrases) if (FILLER.has(phrase.key) || VERSION.test(phrase.key)) put(phrase, '');
  if (verb) put(verb, '');
  for (const service of termsIn(phrases, SERVICES)) put(service, service.entry.id);
  return [...new Set(parts.filter(Boolean))];
}

/** The one service that the opening is about. "Twitter for AI agents" is not about Twitter. */
function leadingService(opening: readonly Phrase[]): string | undefined {
  const [first, ...others] = termsIn(opening, SERVICES);
  if (!first || first.start >= SERVICE_WORDS || others.some(({ entry }) => entry !== first.entry)) return undefined;
  return opening.some(({ key }) => ASIDES.has(key)) ? undefined : first.entry.id;
}

/** A suggestion from the name and the description's first sentence. */
export function infer(name: string, description: string): Inference {
  const nameWords = wordsOf(name.slice(0, LONGEST_NAME).replace(GLUED_SUFFIX, ' $&'));
  const inName = phrasesOf(nameWords);
  const inOpening = phrasesOf(wordsOf(openingOf(description)));
  const mentioned = (terms: ReadonlyMap<string, { id: string }>): string[] =>
    [...termsIn(inName, terms), ...termsIn(inOpening, terms)].map(({ entry }) => entry.id);
  const mentions = [...new Set([...mentioned(SERVICES), ...mentioned(TYPES)])];
  const verb = termsIn(inName, ACTION_HINTS).at(-1);
  const job = jobOf(inName, inOpening, verb?.entry);
  if (job) return { action: job.action, target: job.target, mentions };

  const subject = subjectOf(nameWords, inName, verb);
  // A name of one word may be only the brand of a service's client.
  const service = subject.length <= 1 && !verb ? leadingService(inOpening) : undefined;
  return {
    action: verb?.entry.id ?? actionIn(inOpening),
    target: service ?? ((subject.length > 0 ? subject : nameWords).join('-') || undefined),
    mentions,
  };
}
