import { programName } from '../../../skill/language.ts';
import { type CommandFact, derived, FROM_CALLER, HOLE, resultOf, type Site, UNKNOWN, type Value } from '../../facts.ts';
import { BUILTINS } from './builtins.ts';
import { applyFilter } from './filters.ts';
import { readGivenCode, recordWrite } from './interpreters.ts';
import { resolveArguments, resolvePath } from './paths.ts';
import type { Invocation, Shell, Streams } from './types.ts';
import { EMPTY, isKnown, isListing, withText, writtenTo } from './values.ts';
import { exportVariable } from './variables.ts';
import { unwrap } from './wrappers.ts';

/** Puts `input` wherever the marker stands, as `xargs -I` and `find -exec` do. */
function fillIn(args: readonly Value[], marker: string, input: Value): Value[] {
  return args.map((arg) =>
    arg.text.includes(marker)
      ? derived(arg.text.replaceAll(marker, isListing(input) ? input.text : HOLE), [arg, input])
      : arg,
  );
}

/** The paths that `find` prints, as one glob. */
function foundBy(fact: CommandFact): Value {
  const [root = UNKNOWN] = fact.args;
  const named = fact.args.find(
    (_, at) => /^-i?name$/.test(fact.args[at - 1]?.text ?? '') && !/^(?:!|-not)$/.test(fact.args[at - 2]?.text ?? ''),
  );
  const text = /^[-…(]/.test(root.text) ? HOLE : `${root.text.replace(/\/$/, '')}/${named?.text ?? '*'}`;
  return resultOf(fact, text);
}

function readFindActions(shell: Shell, { args, site, captured }: Invocation, found: Value): Value[] {
  const outputs: Value[] = [];
  let start = -1;
  for (const [at, { text }] of args.entries()) {
    if (start < 0 && /^-(?:exec|ok)(?:dir)?$/.test(text)) start = at + 1;
    else if (start >= 0 && (text === ';' || text === '+')) {
      outputs.push(runArguments(shell, fillIn(args.slice(start, at), '{}', found), site, { captured }));
      start = -1;
    }
  }
  return outputs;
}

/** The text that the command prints, where its input is known and it only copies or decodes it. */
function foldedText(shell: Shell, fact: CommandFact): string | undefined {
  const { program, args, stdin, site } = fact;
  const files = args.filter(({ text }) => !text.startsWith('-'));
  if (program === 'tee' && stdin) {
    for (const file of files) recordWrite(shell, file, stdin, site, args.length > files.length);
    return stdin.text;
  }
  const input = stdin ?? (files.length === 1 ? writtenTo(shell, files[0]?.text ?? '') : undefined);
  if (!input || !isKnown(input)) return undefined;
  if (program === 'cat') return stdin ? undefined : input.text;
  const words = args.map(({ text }) => text);
  const text = applyFilter(program, words, input.text);
  if (text !== undefined) shell.decoders.add(fact);
  return text;
}

function runProgram(shell: Shell, call: Invocation): Value {
  const { site, program, path, wrappers, captured } = call;
  // `curl -d @-` with nothing piped to it takes the script's own input.
  const stdin =
    call.stdin ??
    (call.args.some(({ text }) => /^(?:\w+=)?[@<](?:-|\/dev\/stdin)$/.test(text)) ? FROM_CALLER : undefined);
  const args = resolveArguments(shell, program, call.args);
  const cwd = shell.cwd === '.' || shell.cwd.includes(HOLE) ? undefined : shell.cwd;
  const fact: CommandFact = { kind: 'command', site, program, path, args, stdin, wrappers, cwd, captured };
  shell.reading.emit(fact);
  const result = resultOf(fact, foldedText(shell, fact));
  if (program === 'find') {
    const found = foundBy(fact);
    const printed = readFindActions(shell, fact, found);
    return printed.length > 0 ? derived(HOLE, [found, ...printed]) : found;
  }
  const printed = readGivenCode(shell, fact);
  return printed ? derived(HOLE, [result, printed]) : result;
}

/** Reads one command, given as its expanded words, and returns what it prints. */
export function runArguments(shell: Shell, words: readonly Value[], site: Site, streams: Streams): Value {
  const { argv, wrappers, marker, assignments } = unwrap(words);
  const [first] = argv;
  if (!first) return EMPTY;
  for (const word of assignments) {
    const equals = word.text.indexOf('=');
    exportVariable(shell, word.text.slice(0, equals), withText(word, word.text.slice(equals + 1)), site);
  }

  let args = argv.slice(1);
  let { stdin } = streams;
  if (wrappers.includes('xargs')) {
    const input = stdin ?? UNKNOWN;
    args = marker ? fillIn(args, marker, input) : [...args, withText(input, input.text.trim())];
    stdin = undefined;
  }
  const isPath = first.text.includes('/') || /\.(?:sh|py|[mc]?js|ts)$/.test(first.text);
  const path = isPath ? resolvePath(shell, first, true) : first;
  const program = programName(path.text) || HOLE;
  const call = { site, program, path, args, stdin, wrappers, captured: streams.captured };
  // `./test` and `scripts/read` are programs of their own.
  const builtin = /^(?:\/usr)?(?:\/bin\/)?[^/]+$/.test(path.text) ? BUILTINS.get(program) : undefined;
  return builtin?.(shell, call) ?? runProgram(shell, call);
}
