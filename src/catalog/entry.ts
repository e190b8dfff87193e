import type { DeclaredField, Label } from '../core/label.ts';
import type { Labelled } from '../gate/types.ts';
import { evidenceOfChange, type Reason } from './changes.ts';
import { type Fault, type Fields, readCompassName, readDeclared } from './declared.ts';
import { infer } from './infer.ts';
import { AUDITOR } from './levels.ts';

export interface Claim {
  readonly value: string;
  /** `name` is Compass's naming convention. */
  readonly source: 'declared' | 'name' | 'inferred';
}

/** A skill as the catalog lists it. */
export interface Entry extends Readonly<Record<DeclaredField, Claim | undefined>> {
  readonly name: string;
  readonly path: string;
  readonly description: string;
  /** Other types under which lookup finds it. Empty unless its target is inferred. */
  readonly mentions: readonly string[];
  readonly changes: Reason | undefined;
  readonly faults: readonly Fault[];
}

export function isStated(claim: Claim | undefined): boolean {
  return claim !== undefined && claim.source !== 'inferred';
}

function falseAuditor({ declarations }: Label, declared: Fields, changes: Reason | undefined): Fault[] {
  const declaration = declarations.find(({ field }) => field === 'level');
  if (!declaration || !changes || declared.level !== AUDITOR) return [];
  const where = changes.file ? ` (${changes.file}:${changes.line})` : '';
  const message = `metadata.level is the auditor's, but the skill ${changes.why}${where}. The auditor does not see it.`;
  return [{ field: 'level', file: declaration.file, line: declaration.line, message }];
}

export function entryOf({ name, path, label }: Labelled): Entry {
  // An agent puts a plugin's name before its skills' names.
  const ownName = label.declaredName ?? name.slice(name.lastIndexOf(':') + 1);
  const { fields: declared, faults } = readDeclared(label.declarations);
  const named = readCompassName(ownName);
  const isRun = (declared.function ?? named.function ?? 'execution') === 'execution';
  const inferred = isRun ? infer(ownName, label.description) : undefined;
  const claim = (field: DeclaredField, guess?: string): Claim | undefined => {
    if (declared[field]) return { value: declared[field], source: 'declared' };
    if (named[field]) return { value: named[field], source: 'name' };
    return guess ? { value: guess, source: 'inferred' } : undefined;
  };
  const target = claim('target', inferred?.target);
  const changes = evidenceOfChange(label);
  return {
    name,
    path,
    description: label.description,
    action: claim('action', inferred?.action),
    target,
    level: claim('level'),
    function: claim('function'),
    mentions: isStated(target) ? [] : (inferred?.mentions ?? []),
    changes,
    faults: [...faults, ...falseAuditor(label, declared, changes)],
  };
}
