import { ACTION_HINTS, type Action, FILLER, JOBS, SERVICES, TYPES } from './vocabulary.ts';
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
/** A verb that comes later than this describes a detail. */
const LEADING_WORDS = 10;
const VERSION = /^v?\d+$/;

function openingOf(description: string): string {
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

function jobIn(phrases: readonly Phrase[]): (typeof JOBS)[number] | undefined {
  const keys = new Set(phrases.map(({ key }) => key));
  const has = (terms: readonly string[]): boolean => terms.some((term) => keys.has(term));
  return JOBS.find((job) => has(job.words) && (job.with.length === 0 || has(job.with)) && !has(job.unless));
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

/** A suggestion from the name and the description's first sentence. */
export function infer(name: string, description: string): Inference {
  const nameWords = wordsOf(name.slice(0, LONGEST_NAME));
  const inName = phrasesOf(nameWords);
  const inOpening = phrasesOf(wordsOf(openingOf(description)));
  const mentioned = (terms: ReadonlyMap<string, { id: string }>): string[] =>
    [...termsIn(inName, terms), ...termsIn(inOpening, terms)].map(({ entry }) => entry.id);
  const services = [...new Set(mentioned(SERVICES))];
  const mentions = [...new Set([...services, ...mentioned(TYPES)])];
  const job = jobIn(inName) ?? jobIn([...inName, ...inOpening]);
  if (job) return { action: job.action, target: job.target, mentions };

  const verb = termsIn(inName, ACTION_HINTS).at(-1);
  const subject = subjectOf(nameWords, inName, verb);
  // One word that is not the service's is a product's own name.
  const isBrand = subject.length <= 1 && !verb && services.length === 1;
  return {
    action: verb?.entry.id ?? actionIn(inOpening),
    target: isBrand ? services[0] : subject.join('-') || undefined,
    mentions,
  };
}
