import type { Spot } from '../core/label.ts';
import { maskSecrets } from '../skill/secrets.ts';

export interface Diagnostic extends Spot {
  /** `refusal` is an error with a security reason. Either stops this skill, and no other. */
  readonly severity: 'refusal' | 'error' | 'warning' | 'note';
  readonly code: string;
  readonly message: string;
}

export const WHOLE_SKILL: Spot = { file: '.', line: 1 };

export function diagnostic(severity: Diagnostic['severity'], code: string, spot: Spot, message: string): Diagnostic {
  return { severity, code, file: spot.file, line: spot.line, message: maskSecrets(message) };
}

export function stops({ severity }: Diagnostic): boolean {
  return severity === 'refusal' || severity === 'error';
}
