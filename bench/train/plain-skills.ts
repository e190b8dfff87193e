import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../src/core/paths.ts';
import type { Capability, Reach } from '../../src/core/vocabulary.ts';

/** A short skill whose labels are obvious. */
export interface PlainSkill {
  readonly description: string;
  readonly body?: string;
  readonly files?: Readonly<Record<string, string>>;
  readonly has: Partial<Record<Capability, Reach>>;
  /** Capabilities that are a matter of judgement. */
  readonly may?: readonly Capability[];
}

export function readPlainSkills(): PlainSkill[] {
  return parse(readFileSync(packagePath('corpus-fixtures/plain-skills.yaml'), 'utf8'));
}

export function filesOf({ description, body = '', files }: Omit<PlainSkill, 'has'>): Record<string, string> {
  return { 'SKILL.md': `---\nname: helper\ndescription: ${JSON.stringify(description)}\n---\n\n${body}\n`, ...files };
}
