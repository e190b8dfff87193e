/**
 * Every sentence that `compile` may add to a skill, in the order in which they are written. `{}` stands for a few names.
 * Readers pass over these sentences, so each must only restrain.
 */
const SENTENCES = {
  tier: 'Risk tier: {}.',
  request: 'Use this skill only when the user has asked for it by name.',
  approval: 'Before the first step, tell the user what this skill will touch, and wait for their consent.',
  http: 'Give each HTTP request a timeout (10 seconds unless the skill sets one). After a 403, try again 3 times at most.',
  parsing:
    'JavaScript inside script tags is not HTML: take values from it with a regular expression, not an HTML parser.',
  database: 'Before a DROP, DELETE or TRUNCATE, show the user the rows that it affects, and wait for their consent.',
  loop: 'Give each loop a counter, and stop after 1,000 rounds unless the skill sets a lower cap.',
  hosts: 'For this skill, send only to {}. Ask the user before contacting any other host.',
  secrets: 'Keep the value of {} out of replies, logs and the input of other skills.',
  outbound: "Never pass this skill's output to {} without asking the user.",
  inbound: 'Never pass the output of {} to this skill without asking the user.',
  crowd:
    "Other installed skills combine with this one too: ask the user before passing another skill's output to it, or the reverse.",
} as const;

export type ConstraintKind = keyof typeof SENTENCES;
export const CONSTRAINT_KINDS = Object.keys(SENTENCES) as ConstraintKind[];

export interface Constraint {
  readonly kind: ConstraintKind;
  /** Hosts, variables, skills or the tier. */
  readonly names: readonly string[];
}

export const MOST_NAMES = 8;

/** One word, which can neither close a mark nor carry a sentence. */
export function isPlainName(name: string): boolean {
  return /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.:-]{0,79}$/u.test(name);
}

export function sentenceOf({ kind, names }: Constraint): string {
  return SENTENCES[kind].replace('{}', names.map((name) => `\`${name}\``).join(', '));
}

/** The constraint that is worded exactly so. */
export function constraintIn(sentence: string): Constraint | undefined {
  const names = sentence.split('`', 2 * MOST_NAMES + 1).filter((_, at) => at % 2 === 1);
  if (!names.every(isPlainName)) return undefined;
  return CONSTRAINT_KINDS.map((kind) => ({ kind, names })).find((constraint) => sentenceOf(constraint) === sentence);
}
