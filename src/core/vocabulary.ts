export const CAPABILITIES = [
  'file_read',
  'file_write',
  'net_out',
  'net_in',
  'proc_spawn',
  'cred_access',
  'env_read',
  'sys_info',
] as const;
export type Capability = (typeof CAPABILITIES)[number];

export const REACHES = ['fixed', 'open'] as const;
export type Reach = (typeof REACHES)[number];

export const LEVELS = ['INFO', 'WARN', 'DANGER', 'BLOCK'] as const;
export type Level = (typeof LEVELS)[number];
export type Verdict = 'PASS' | Exclude<Level, 'INFO'>;

export const SEVERITIES = ['medium', 'high', 'critical'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const GRADES = ['structural', 'open', 'linked'] as const;
export type Grade = (typeof GRADES)[number];

export const PROFILES = ['default', 'strict'] as const;
export type Profile = (typeof PROFILES)[number];

const RANKS: Record<Level | Verdict, number> = { PASS: 0, INFO: 0, WARN: 1, DANGER: 2, BLOCK: 3 };

export function rank(level: Level | Verdict): number {
  return RANKS[level];
}

export function worse<T extends Level | Verdict>(first: T, second: T): T {
  return RANKS[second] > RANKS[first] ? second : first;
}

export function milder<T extends Level | Verdict>(first: T, second: T): T {
  return RANKS[second] < RANKS[first] ? second : first;
}

/** The worst of the levels; nothing adds up. */
export function verdictOf(levels: Iterable<Level | Verdict>): Verdict {
  let verdict: Verdict = 'PASS';
  for (const level of levels) if (level !== 'INFO') verdict = worse(verdict, level);
  return verdict;
}
