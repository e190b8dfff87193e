import { UserError } from '../core/errors.ts';

/** The regulatory functions that a skill can offer. */
export const FUNCTIONS: readonly string[] = ['citation', 'sequencing', 'execution'];

/** Compass's levels, each with the role that works at it. */
const ROLES = {
  s1: 'agent',
  s2: 'orchestrator',
  s3: 'sprint-planner',
  s3star: 'auditor',
  s4: 'version-planner',
  s5: 'identity-steward',
  cross: 'cross',
} as const;

export type SystemLevel = keyof typeof ROLES;

export const AUDITOR: SystemLevel = 's3star';

const SYSTEM_LEVELS = Object.keys(ROLES) as SystemLevel[];

export function describeLevel(level: SystemLevel): string {
  return level === 'cross' ? level : `${level} (${ROLES[level]})`;
}

export const LEVEL_CHOICES = SYSTEM_LEVELS.map(describeLevel).join(', ');

function squeezed(text: string): string {
  return text
    .toLowerCase()
    .replace('*', 'star')
    .replace(/[\s_-]/g, '');
}

/** By its code or its role, in any spelling: `S3*`, `Sprint Planner`. */
export function levelNamed(text: string): SystemLevel | undefined {
  return SYSTEM_LEVELS.find((level) => [level, squeezed(ROLES[level])].includes(squeezed(text)));
}

export function chosenLevel(text: string): SystemLevel {
  const level = levelNamed(text);
  if (!level) throw new UserError(`There is no level "${text}".`, `Choose one of ${LEVEL_CHOICES}.`);
  return level;
}
