import type { CommandFact, Fact, Value } from '../facts.ts';
import type { Operation } from './operations.ts';
import type { Scope } from './scope.ts';
import { contentOf, stopsAt } from './sources.ts';
import type { End, Origin } from './steps.ts';

/** A value after such a flag is for logging in with, not for sending. */
const LOGIN_FLAG = /^-(i$|.*(key|identity|cred|token|config|cert|auth|wallet|cookie|profile|env))/i;
const OUTPUT_FLAG = /^(?:-o|--?(?:out|output|dest|destination|save|target)(?:-?(?:file|dir|path|to))?)$/i;
const FILE_NAME = /^(?:[~/.]|[\w-]+\/)/;

/** The arguments that a program works on. */
export function withoutLogins(args: readonly Value[]): Value[] {
  return args.filter((_, at) => !LOGIN_FLAG.test(args[at - 1]?.text ?? ''));
}

export function isFile({ text, caller }: Value): boolean {
  return !caller && FILE_NAME.test(text);
}

/** The files that a flag names as a program's output. */
export function outputsAmong(args: readonly Value[]): Value[] {
  return args.filter((value, at) => isFile(value) && OUTPUT_FLAG.test(args[at - 1]?.text ?? ''));
}

export function writtenAt(fact: Fact, files: readonly Value[], scope: Scope): End[] {
  return files.flatMap(({ text }) => stopsAt({ fact, capability: 'file_write' }, text, scope));
}

/** Whether the catalog leaves it open which of its arguments a program reads and writes. */
function isUndescribed(operations: readonly Operation[]): boolean {
  return (
    operations.length > 0 &&
    operations.every(
      ({ uses, script, source, sink, tags }) =>
        tags.includes('guess') ||
        (!script &&
          !source &&
          !sink &&
          !tags.includes('list') &&
          uses.every(
            ({ entry, capability, value }) => entry === 'program' || (capability.startsWith('file') && !value),
          )),
    )
  );
}

/** What a converter takes and where it leaves it. */
export interface Conversion {
  readonly origins: readonly Origin[];
  readonly ends: readonly End[];
}

/** A program whose arguments are not described is taken to turn the files that it is given into its output. */
export function conversionBy(
  fact: CommandFact,
  operations: readonly Operation[],
  scope: Scope,
): Conversion | undefined {
  const { args } = fact;
  if (!isUndescribed(operations)) return undefined;
  const files = withoutLogins(args).filter(isFile);
  const flagged = outputsAmong(args);
  const writes = operations.some(({ uses, tags }) => !tags.includes('guess') && uses.some(isWrite));
  const outputs = flagged.length === 0 && writes && files.length > 1 ? files.slice(-1) : flagged;
  if (outputs.length === 0 && !fact.captured) return undefined;
  return {
    origins: files.filter((file) => !outputs.includes(file)).flatMap(({ text }) => contentOf(fact, text, scope)),
    ends: writtenAt(fact, outputs, scope),
  };
}

function isWrite({ capability }: Operation['uses'][number]): boolean {
  return capability === 'file_write';
}
