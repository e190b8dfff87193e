import type { Level } from '../core/vocabulary.ts';

/** A rule that matched at one place, before repeats are merged. */
export interface Hit {
  readonly rule: string;
  readonly file: string;
  readonly line: number;
  /** What matched. Hits of one rule with the same text are one finding. */
  readonly text: string;
  /** Where it differs from the rule's. */
  readonly level?: Level | undefined;
  /** The part of a long line to show. */
  readonly focus?: string | undefined;
  readonly target?: string | undefined;
  /** Our own words, added to the rule's message. */
  readonly detail?: string | undefined;
  readonly unread?: true;
}
