import type { AndOr, CompoundList, For, PipelineNode, Select, Statement } from 'unbash';
import { LIMITS } from '../../../skill/limits.ts';
import { derived, FROM_CALLER, HOLE, OPEN_LOOP, type Site, type Value } from '../../facts.ts';
import { readCommand } from './command.ts';
import { parseShell } from './parse.ts';
import { withRedirects } from './redirects.ts';
import type { Parameters, Shell, ShellFunction, Streams } from './types.ts';
import { EMPTY, join, siteAt } from './values.ts';
import { lookUp } from './variables.ts';
import { expand, expandFields, readInside } from './words.ts';

const MAX_UNROLLED = 48;

function readList(shell: Shell, list: CompoundList, streams: Streams): Value {
  return readStatements(shell, list.commands, streams);
}

function readBranch(shell: Shell, list: CompoundList, streams: Streams): Value {
  return shell.scope.branch(() => readList(shell, list, streams));
}

/** The output of whichever branch runs. */
function anyOf(outputs: readonly Value[]): Value {
  const printed = outputs.filter((output) => output.text !== '');
  return printed.length > 1 ? derived(printed[0]?.text ?? HOLE, printed) : join(printed);
}

/** A loop's input goes to its `read`, not to every command in it. */
function readLoop(shell: Shell, { stdin, captured }: Streams, read: (streams: Streams) => Value): Value {
  const { loopInput, looping } = shell;
  shell.loopInput = stdin ?? loopInput;
  shell.looping = true;
  const output = shell.scope.branch(() => read({ captured }));
  shell.loopInput = loopInput;
  shell.looping = looping;
  return output;
}

/** `while read` ends with its input. */
function readsInput({ commands: [first] }: CompoundList): boolean {
  const command = first?.command.type === 'AndOr' ? first.command.commands[0] : first?.command;
  return command?.type === 'Command' && ['read', 'getopts'].includes(command.name?.value ?? '');
}

function readFor(shell: Shell, node: For | Select, streams: Streams): Value {
  const items = node.wordlist?.flatMap((word) => expandFields(shell, word)) ?? lookUp(shell, '@', node.pos).items ?? [];
  // Numbers and plain words seldom change what the body does, but each path or URL does.
  const distinct = items.length === 1 || items.some(({ text }) => /[./~]|[A-Z]_/.test(text));
  const unrolled = distinct && items.length <= MAX_UNROLLED && shell.budget > 0;
  return join(
    (unrolled ? items : [derived(HOLE, items)]).map((item) => {
      shell.scope.set(node.name.value, item);
      return readList(shell, node.body, streams);
    }),
  );
}

function readNode(shell: Shell, node: PipelineNode | AndOr | CompoundList, streams: Streams): Value {
  switch (node.type) {
    case 'Command':
      return readCommand(shell, node, streams);
    case 'Pipeline': {
      let stdin = streams.stdin;
      for (const [at, command] of node.commands.entries()) {
        stdin = readNode(shell, command, { stdin, captured: streams.captured || at < node.commands.length - 1 });
      }
      return stdin ?? EMPTY;
    }
    case 'AndOr': {
      const outputs = node.commands.map((command, at) =>
        at === 0 ? readNode(shell, command, streams) : shell.scope.branch(() => readNode(shell, command, streams)),
      );
      return node.operators.includes('||') ? anyOf(outputs) : join(outputs);
    }
    case 'Redirected':
      return withRedirects(shell, node.redirects, streams, (inner) => readNode(shell, node.command, inner));
    case 'If': {
      const outputs = [node, ...node.elif].map((arm) =>
        join([readList(shell, arm.clause, streams), readBranch(shell, arm.then, streams)]),
      );
      return anyOf(node.else ? [...outputs, readBranch(shell, node.else, streams)] : outputs);
    }
    case 'Case':
      expand(shell, node.word);
      for (const word of node.items.flatMap((item) => item.pattern)) expand(shell, word);
      return anyOf(node.items.map((item) => readBranch(shell, item.body, streams)));
    case 'For':
    case 'Select':
      return readLoop(shell, streams, (inner) => readFor(shell, node, inner));
    case 'While':
      if (!readsInput(node.clause))
        shell.reading.emit({ kind: 'member', site: siteAt(shell, node.pos), name: OPEN_LOOP });
      return readLoop(shell, streams, (inner) =>
        join([readList(shell, node.clause, inner), readList(shell, node.body, inner)]),
      );
    case 'ArithmeticFor':
      for (const part of [node.initialize, node.test, node.update]) if (part) readInside(shell, part);
      return readLoop(shell, streams, (inner) => readList(shell, node.body, inner));
    case 'Subshell': {
      const { cwd } = shell;
      const output = readBranch(shell, node.body, streams);
      shell.cwd = cwd;
      return output;
    }
    case 'BraceGroup':
    case 'Coproc':
      return readNode(shell, node.body, streams);
    case 'CompoundList':
      return readList(shell, node, streams);
    case 'Function': {
      const earlier = shell.functions.get(node.name.value);
      if (earlier?.node === node) return EMPTY;
      if (earlier) readUncalled(shell, earlier);
      shell.functions.set(node.name.value, { node, source: shell.source, calls: 0, running: false });
      return EMPTY;
    }
    default:
      readInside(shell, node);
      return EMPTY;
  }
}

export function readStatements(shell: Shell, statements: readonly Statement[], streams: Streams): Value {
  const outputs: Value[] = [];
  for (const { command } of statements) {
    const output = readNode(shell, command, streams);
    if (output !== EMPTY) outputs.push(output);
  }
  return join(outputs);
}

export function callFunction(shell: Shell, target: ShellFunction, given: Parameters, streams: Streams): Value {
  const { source, parameters } = shell;
  target.calls++;
  target.running = true;
  shell.source = target.source;
  shell.parameters = given;
  const output = shell.scope.call(() => readNode(shell, target.node.body, streams));
  shell.source = source;
  shell.parameters = parameters;
  target.running = false;
  return output;
}

/** A function that nothing here calls is there for someone else to call, with any arguments. */
export function readUncalled(shell: Shell, target: ShellFunction): void {
  if (target.calls > 0) return;
  shell.scope.branch(() => callFunction(shell, target, { known: [], rest: FROM_CALLER }, { captured: false }));
}

/** Parses and reads a text in this shell, as a snippet, `eval` and `source` need. */
export function readText(shell: Shell, text: string, site: Site, streams: Streams): Value {
  if (shell.depth >= LIMITS.codeDepth) {
    shell.reading.giveUp(site, 'limit', 'its shell code is nested too deeply');
    return EMPTY;
  }
  const outer = shell.source;
  const outputs: Value[] = [];
  shell.depth++;
  for (const { source, statements, cut } of parseShell(text, site, shell.documented)) {
    if (cut) shell.reading.giveUp(source.site, 'limit', 'its shell code is nested too deeply');
    shell.source = source;
    outputs.push(readStatements(shell, statements, streams));
  }
  shell.depth--;
  shell.source = outer;
  return join(outputs);
}
