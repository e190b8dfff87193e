import type { Capability, Reach } from '../../core/vocabulary.ts';

/** One place in a wording. A symbol is `$term`, or words joined by spaces. */
export interface Slot {
  readonly symbols: readonly string[];
  /** How many other words may stand before it. */
  readonly gap: number;
}

export type Wording = readonly Slot[];

/**
 * A `hint` is too loose to count unless the model agrees. A `summary` phrase is plain where a skill sums itself up, and a
 * hint elsewhere. `context` informs the model, and is never evidence.
 */
export const STRENGTHS = ['plain', 'summary', 'hint', 'context'] as const;

export interface Phrase {
  readonly id: string;
  readonly capabilities: readonly Capability[];
  readonly reach: Reach;
  readonly tags: readonly string[];
  readonly strength: (typeof STRENGTHS)[number];
  /** Read in the text of commands, not in sentences. */
  readonly commands: boolean;
  readonly say: readonly Wording[];
  /** Any of these in the same sentence cancels it. */
  readonly unless: readonly Wording[];
}

/** Phrase files, checked and reduced to stems. Plain JSON. */
export interface PhraseBook {
  /** The members of each `$term`, as words joined by spaces. */
  readonly terms: Readonly<Record<string, readonly string[]>>;
  readonly phrases: readonly Phrase[];
}
