import { posix } from 'node:path';
import { isCode, languageOfInterpreter } from '../skill/language.ts';
import type { Language, SkillFile } from '../skill/types.ts';
import type { CommandFact, Fact, Value } from './facts.ts';
import { bundledAt } from './readers/shell/paths.ts';
import type { Bundle } from './readers/shell/types.ts';

const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|specs?)\/|(?:^|\/)(?:test_[^/]*|conftest)\.py$|[._](?:test|spec|tests)\.\w+$|\.bats$/i;

export function isTestFile({ path, language }: SkillFile): boolean {
  return isCode(language) && TEST_FILE.test(path);
}

/** A bundled file that is run, and the language that it is run as, where the command shows it. */
export interface Target {
  readonly file: SkillFile;
  readonly language: Language | undefined;
}

function fileOf(bundle: Bundle, { text }: Value): SkillFile | undefined {
  return bundledAt(bundle, text) ?? (text.length < 1024 ? bundle.fileAt(posix.normalize(text)) : undefined);
}

/** The paths that feed `cat x | sh` and `sh < x`. */
function pipedPaths({ stdin }: CommandFact): Value[] {
  return (stdin?.from ?? []).flatMap((fact) => {
    if (fact.kind === 'redirect') return [fact.path];
    return fact.kind === 'command' && ['cat', 'tail', 'head'].includes(fact.program) ? fact.args : [];
  });
}

function* targetsOfCommand(bundle: Bundle, fact: CommandFact): Iterable<Target> {
  const { program, args, path, wrappers } = fact;
  const language = program === 'source' || program === '.' ? 'shell' : languageOfInterpreter(program);
  const operand = args.find(({ text }) => !text.startsWith('-') && text !== 'run');
  if (language && program !== 'uv' && !args.some(({ text }) => /^-[a-z]?[cemp]$/.test(text))) {
    for (const value of operand ? [operand] : pipedPaths(fact)) {
      const file = fileOf(bundle, value);
      if (file) yield { file, language };
    }
  }
  const direct = wrappers.includes('python -m')
    ? bundle.fileAt(`${path.text.replaceAll('.', '/')}.py`)
    : bundledAt(bundle, path.text);
  // A shell runs a file that names no interpreter itself.
  if (direct)
    yield { file: direct, language: direct.kind === 'media' || direct.language === 'text' ? 'shell' : undefined };
  if (!/^(?:pytest|vitest|jest|mocha|bats)$/.test(program)) return;
  for (const file of args.map((arg) => fileOf(bundle, arg))) if (file) yield { file, language: undefined };
}

/** The bundled files that these facts run or import. */
export function* targetsOf(bundle: Bundle, facts: readonly Fact[]): Iterable<Target> {
  for (const fact of facts) {
    const { context, file, language } = fact.site;
    if (context !== 'step' && context !== 'script' && context !== 'auto') continue;
    if (fact.kind === 'command') yield* targetsOfCommand(bundle, fact);
    else if (fact.kind === 'import' && /test|spec/i.test(fact.module.text)) {
      const name =
        language === 'python' ? fact.module.text.replaceAll('.', '/') : fact.module.text.replace(/^@self/, '');
      for (const stem of [posix.join(posix.dirname(file), name), posix.join('.', name)]) {
        const imported = ['', '.py', '.js', '.mjs', '.ts'].map((ending) => bundle.fileAt(stem + ending)).find(Boolean);
        if (imported) yield { file: imported, language: undefined };
      }
    }
  }
}
