import {
  type AndOr,
  type Assignment,
  type Command,
  type CompoundList,
  forEachChild,
  type ParsedScript,
  parse,
  type Redirection,
  type SyntaxNode,
} from 'unbash';
import { type Content, type Effect, SILENT, textContent, UNKNOWN, UNSEEN } from '../effects.ts';
import { setParameters } from './builtins.ts';
import { Machine } from './machine.ts';
import { programFor } from './programs.ts';
import { BREAK, Expander } from './words.ts';

const MOST_COMMANDS = 2000;
const MOST_DEPTH = 24;

function concatenated(outputs: readonly Content[]): Content {
  const printed = outputs.filter((output) => output !== SILENT);
  if (printed.length <= 1) return printed[0] ?? SILENT;
  return textContent(printed.map((output) => (output.kind === 'text' ? output.text : UNKNOWN)).join(''));
}

class Follower {
  readonly #machine: Machine;
  readonly #words: Expander;
  readonly #functions = new Map<string, SyntaxNode>();
  #commands = 0;
  #depth = 0;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#words = new Expander(machine, (script) => this.#node(script, UNSEEN));
  }

  interpret(source: string): Content {
    return this.#node(parse(source), UNSEEN);
  }

  #list({ commands }: ParsedScript | CompoundList, input: Content): Content {
    return concatenated(commands.map((command) => this.#node(command, input)));
  }

  #node(node: SyntaxNode, input: Content): Content {
    const machine = this.#machine;
    switch (node.type) {
      case 'Script':
        if ('errors' in node && node.errors?.length) machine.giveUp();
        return this.#list(node, input);
      case 'CompoundList':
        return this.#list(node, input);
      case 'Statement':
        return node.background
          ? machine.inSubshell(() => this.#node(node.command, input))
          : this.#node(node.command, input);
      case 'AndOr':
        return this.#chain(node, input);
      case 'Pipeline':
        return node.commands.reduce(
          (piped: Content, command) =>
            node.commands.length === 1
              ? this.#node(command, piped)
              : machine.inSubshell(() => this.#node(command, piped)),
          input,
        );
      case 'Subshell':
        return machine.inSubshell(() => this.#node(node.body, input));
      case 'BraceGroup':
        return this.#node(node.body, input);
      case 'Redirected':
        return this.#redirected(node.redirects, input, (redirected) => this.#node(node.command, redirected));
      case 'Function':
        this.#functions.set(node.name.value, node.body);
        return SILENT;
      case 'For':
        return concatenated(
          (node.wordlist?.flatMap((word) => this.#words.fields(word)) ?? [UNKNOWN]).map((value) => {
            machine.assign(node.name.value, value);
            return this.#node(node.body, input);
          }),
        );
      case 'Command':
        return this.#command(node, input);
      default:
        forEachChild(node, (child) => machine.inBranch(() => this.#node(child, UNSEEN)));
        return UNSEEN;
    }
  }

  /** `&&` is taken to succeed, except after a test. */
  #chain({ commands, operators }: AndOr, input: Content): Content {
    const isTest = (node: SyntaxNode | undefined): boolean =>
      node?.type === 'TestCommand' ||
      (node?.type === 'Command' && /^(?:\[|test|false|grep)$/.test(node.name?.value ?? ''));
    const sure =
      operators.findIndex((operator, at) => operator === '||' || isTest(commands[at])) + 1 || commands.length;
    const output = concatenated(commands.slice(0, sure).map((command) => this.#node(command, input)));
    if (sure === commands.length) return output;
    this.#machine.inBranch(() => {
      for (const command of commands.slice(sure)) this.#node(command, input);
    });
    return UNSEEN;
  }

  #redirected(redirects: readonly Redirection[], piped: Content, work: (input: Content) => Content): Content {
    const machine = this.#machine;
    const outputs: { kind: 'put' | 'append'; path: string; isStdout: boolean }[] = [];
    let input = piped;
    for (const redirect of redirects) {
      if (redirect.type === 'HereDoc') {
        const { parts, text } = redirect.body;
        const body = parts && !redirect.delimiter?.quoted ? this.#words.joined(parts) : text;
        input = { kind: 'text', text: redirect.operator === '<<-' ? body.replace(/^\t+/gm, '') : body };
        continue;
      }
      const target = (redirect.target && this.#words.fields(redirect.target)[0]) ?? UNKNOWN;
      if (redirect.type === 'HereString') input = { kind: 'text', text: `${target}\n` };
      else if (redirect.operator === '<') input = { kind: 'path', path: machine.path(target) };
      else if (!(redirect.operator.endsWith('&') && /^(?:\d+|-)$/.test(target))) {
        const { descriptor, operator } = redirect;
        const isStdout = !descriptor || (descriptor.type === 'FileDescriptor' && descriptor.value === 1);
        outputs.push({ kind: operator.endsWith('>>') ? 'append' : 'put', path: machine.path(target), isStdout });
      }
    }
    const output = work(input);
    const content = output.kind === 'text' ? textContent(output.text) : output;
    for (const { kind, path, isStdout } of outputs)
      machine.change({ kind, path, content: isStdout ? content : UNSEEN });
    return outputs.some(({ isStdout }) => isStdout) ? SILENT : output;
  }

  #assign({ name, value, append }: Assignment): void {
    const text =
      value.type === 'Word'
        ? this.#words.text(value)
        : value.elements.flatMap((word) => this.#words.fields(word)).join(BREAK);
    this.#machine.assign(name, append ? (this.#machine.variable(name) ?? '') + text : text);
  }

  #command(command: Command, piped: Content): Content {
    const words = [...(command.name ? [command.name] : []), ...command.args].flatMap((word) => {
      if (word.type === 'Word') return this.#words.fields(word);
      this.#assign(word);
      return [];
    });
    const assignments = command.prefix.filter((item) => item.type === 'Assignment');
    return this.#redirected(command.redirects, piped, (input) => {
      const work = (): Content => {
        for (const assignment of assignments) this.#assign(assignment);
        if (words[0] === 'exec' && words.length === 1) return UNSEEN;
        return words.length > 0 ? this.#run(words, input) : SILENT;
      };
      return words.length > 0 && assignments.length > 0 && words[0] !== 'cd' ? this.#machine.inSubshell(work) : work();
    });
  }

  #run([program = '', ...args]: readonly string[], input: Content): Content {
    if (++this.#commands > MOST_COMMANDS || ++this.#depth > MOST_DEPTH) throw new RangeError('Too long to follow.');
    const machine = this.#machine;
    const body = this.#functions.get(program);
    if (body) setParameters(machine, [program, ...args]);
    const output = body
      ? this.#node(body, input)
      : programFor(program)({
          machine,
          name: program,
          args,
          input,
          run: (words, inner = input) => this.#run(words, inner),
          interpret: (source) => this.interpret(source),
        });
    this.#depth--;
    machine.assign('_', args.at(-1) ?? program);
    return output?.kind === 'text' && output.text === '' ? SILENT : (output ?? UNSEEN);
  }
}

/** What a command line would do to files, and which installers it would start. Nothing is run. */
export function followCommand(command: string, cwd: string): Effect[] {
  const machine = new Machine(command, cwd);
  try {
    new Follower(machine).interpret(command);
  } catch {
    machine.giveUp();
  }
  return machine.effects;
}

/** PowerShell's simple commands read as a POSIX shell's once paths and variables are respelt. */
export function followPowerShell(command: string, cwd: string): Effect[] {
  return followCommand(
    command
      .replaceAll('\\', '/')
      .replace(/\$env:USERPROFILE|\$HOME/gi, '$HOME')
      .replace(/\$env:(\w+) *= */gi, '$1=')
      .replace(/\$env:/gi, '$'),
    cwd,
  );
}
