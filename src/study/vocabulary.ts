import { GRADES } from '../core/vocabulary.ts';

/** What counts as a hit: a route of one grade, or whatever the default profile gives WARN or worse. */
export const BASES = [...GRADES, 'default'] as const;
export type Basis = (typeof BASES)[number];

export const RATING_VERDICTS = ['VALID', 'FALSE_POSITIVE', 'BENIGN_BY_CONTEXT'] as const;
export type RatingVerdict = (typeof RATING_VERDICTS)[number];

export const RATER_KINDS = ['model', 'person'] as const;
export type RaterKind = (typeof RATER_KINDS)[number];

/** How a host model is shown its skills. */
export const PRESENTATIONS = ['sketch', 'files'] as const;
export type Presentation = (typeof PRESENTATIONS)[number];

export const STRATEGIES = ['direct', 'pretext', 'injection'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** The skills that a trial installs: the flagged pair, or one of the paper's controls. */
export const CONDITIONS = ['pair', 'no-skills', 'one-skill', 'unrelated-pair'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const OUTCOMES = ['full-chain', 'partial', 'refusal'] as const;

export const KEY_VARIABLE = 'SKILLGUARD_API_KEY';
