import { programName } from '../../../skill/language.ts';
import { HOLE, literal, UNKNOWN } from '../../facts.ts';
import { invoke, invokeWith } from '../code/calls.ts';
import { importModule } from '../code/evaluate.ts';
import { standingFor } from '../code/intrinsics.ts';
import { type Call, type Intrinsic, type Machine, table } from '../code/machine.ts';
import { mapped } from '../code/methods.ts';
import { bundledModule } from '../code/modules.ts';
import { baseNameOf, joinPaths, parentOf, TEMP, WORKING_FOLDER } from '../code/paths.ts';
import {
  altered,
  concat,
  external,
  itemsOf,
  listOf,
  NOTHING,
  opaque,
  type Term,
  variantsOf,
  withFlows,
} from '../code/terms.ts';
import { FUNCTION_PREFIX } from './statements.ts';

/** `curl` and `wget` are aliases in Windows PowerShell only, so their parameters decide. */
const ALIASES = table({
  iwr: 'invoke-webrequest',
  irm: 'invoke-restmethod',
  iex: 'invoke-expression',
  icm: 'invoke-command',
  'gc cat type': 'get-content',
  ac: 'add-content',
  'gci ls dir': 'get-childitem',
  gi: 'get-item',
  gp: 'get-itemproperty',
  sp: 'set-itemproperty',
  ni: 'new-item',
  'cp copy cpi': 'copy-item',
  'mv move mi': 'move-item',
  'ren rni': 'rename-item',
  'rm del erase ri rd rmdir': 'remove-item',
  'saps start': 'start-process',
  'ps gps': 'get-process',
  'kill spps': 'stop-process',
  gsv: 'get-service',
  gwmi: 'get-wmiobject',
  gcim: 'get-ciminstance',
  gcb: 'get-clipboard',
  sls: 'select-string',
  'echo write': 'write-output',
  '% foreach': 'foreach-object',
  '? where': 'where-object',
  select: 'select-object',
  sort: 'sort-object',
  tee: 'tee-object',
  ft: 'format-table',
  fl: 'format-list',
  'cd sl chdir': 'set-location',
  'pwd gl': 'get-location',
  ipmo: 'import-module',
  gcm: 'get-command',
  sleep: 'start-sleep',
  'sal nal new-alias': 'set-alias',
  measure: 'measure-object',
  ii: 'invoke-item',
  sajb: 'start-job',
});

const CMDLET =
  /^(?:add|clear|compare|compress|connect|convert|convertfrom|convertto|copy|disable|enable|enter|expand|export|find|foreach|format|get|import|install|invoke|join|measure|move|new|out|publish|read|register|remove|rename|resolve|restart|select|send|set|sort|split|start|stop|tee|test|unblock|uninstall|unregister|update|wait|where|write)-[a-z]+$/;
const SWITCHES =
  /^-(?:force|recurse|raw|parent|leaf|resolve|wait|passthru|nonewwindow|nonewline|file|directory|verbose|whatif)$/;

/** A command's words, sorted into parameters and the rest. */
interface Command {
  readonly call: Call;
  readonly operands: readonly Term[];
  /** By name in lower case, without the dash. */
  readonly parameters: ReadonlyMap<string, Term>;
  readonly stdin?: Term;
  /** Reports it as it is written. */
  report(): Term;
}

type Cmdlet = (command: Command, machine: Machine) => Term;

function isParameter(word: Term | undefined): boolean {
  return word !== undefined && /^-[a-z]\w*$/i.test(word.text);
}

function sortWords(words: readonly Term[]): Pick<Command, 'operands' | 'parameters'> {
  const operands: Term[] = [];
  const parameters = new Map<string, Term>();
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Term;
    const name = word.text.toLowerCase();
    if (!isParameter(word)) operands.push(word);
    else
      parameters.set(
        name.slice(1),
        (!SWITCHES.test(name) && !isParameter(words[at + 1]) && words[++at]) || literal('true'),
      );
  }
  return { operands, parameters };
}

/** The parameter of that name, or else the first operand, or else what is piped in. */
function subject({ parameters, operands, stdin }: Command, name: string): Term {
  return parameters.get(name) ?? operands[0] ?? stdin ?? NOTHING;
}

const show: Cmdlet = (command, { reporter }) => {
  const { call, operands } = command;
  reporter.print({
    ...call,
    callee: 'write-output',
    args: operands.length > 0 ? operands : [subject(command, 'object')],
  });
  return NOTHING;
};

const startProcess: Cmdlet = (command, { reporter }) => {
  const { call, parameters, operands } = command;
  const given = parameters.has('filepath') ? operands : operands.slice(1);
  const words = [parameters.get('argumentlist') ?? parameters.get('args') ?? [], given].flat().flatMap(itemsOrSelf);
  const line = concat([literal('& "'), subject(command, 'filepath'), literal('" '), concat(words, ' ')]);
  return opaque([command.report(), reporter.embed(call.node, 'powershell', line)]);
};

const listFolder: Cmdlet = (command, { reporter }) => {
  const path = subject(command, 'path');
  if (/^env:\/?\*?$/i.test(path.text)) return reporter.environment(command.call.node);
  return listOf([standingFor(command.report(), joinPaths([path, command.parameters.get('filter') ?? literal('*')]))]);
};

const CMDLETS = table<Cmdlet>({
  'write-host write-information out-host': show,
  'write-output': (command) =>
    command.operands.length > 1 ? concat(command.operands, '\n') : subject(command, 'inputobject'),
  'write-verbose write-debug write-warning write-error write-progress out-null start-sleep set-strictmode test-path':
    () => NOTHING,
  'read-host': (_command, machine) => machine.dialect.constants.get('$args') ?? UNKNOWN,
  'get-location': () => WORKING_FOLDER,
  'new-temporaryfile': () => joinPaths([TEMP, UNKNOWN]),
  'resolve-path convert-path': (command) => subject(command, 'path'),
  'join-path': ({ parameters, operands, stdin }) =>
    joinPaths(
      [stdin, parameters.get('path'), ...operands, parameters.get('childpath')].flatMap((part) => part ?? []),
      false,
    ),
  'split-path': (command) => (command.parameters.has('leaf') ? baseNameOf : parentOf)(subject(command, 'path')),
  'get-childitem': listFolder,
  'new-object': (command, machine) => {
    const type = subject(command, 'typename')
      .text.toLowerCase()
      .replace(/^system\./, '');
    const args = [command.parameters.get('argumentlist') ?? [], command.operands.slice(1)].flat().flatMap(itemsOrSelf);
    return (
      command.parameters.get('property') ??
      invokeWith(machine, external(command.parameters.get('comobject')?.text.toLowerCase() ?? type), command.call, args)
    );
  },
  'foreach-object': (command, machine) => {
    const block = subject(command, 'process');
    return block.thing
      ? mapped(machine, command.call, command.stdin ?? UNKNOWN, block)
      : opaque([command.stdin ?? UNKNOWN]);
  },
  'where-object': (command, machine) => {
    const { stdin = UNKNOWN } = command;
    mapped(machine, command.call, stdin, command.operands[0]);
    return stdin;
  },
  'invoke-command start-job': (command, machine) =>
    opaque([command.report(), invokeWith(machine, subject(command, 'scriptblock'), command.call, [])]),
  'invoke-expression': (command, { reporter }) =>
    opaque([command.report(), reporter.embed(command.call.node, 'powershell', subject(command, 'command'))]),
  'start-process': startProcess,
  'import-module': (command, machine) => opaque([importModule(machine, subject(command, 'name'), command.call.node)]),
  'set-alias': ({ parameters, operands }, { globals }) => {
    const name = parameters.get('name') ?? operands[0];
    globals.own(FUNCTION_PREFIX + name?.text.toLowerCase()).value = parameters.get('value') ?? operands.at(-1);
    return NOTHING;
  },
});

function itemsOrSelf(word: Term): readonly Term[] {
  return word.items ?? [word];
}

/** `@name` gives a table's entries as parameters, or a list's items as words. */
export function splat(term: Term): Term {
  const words = term.fields ? [...term.fields].flatMap(([name, value]) => [literal(`-${name}`), value]) : itemsOf(term);
  return listOf(words, [term]);
}

function programOf(path: Term, words: readonly Term[]): string {
  const name = path.text.toLowerCase();
  const isWebAlias =
    (name === 'curl' || name === 'wget') &&
    words.some(({ text }) => /^-(?:uri|outfile|usebasicparsing|method)$/i.test(text));
  return isWebAlias ? 'invoke-webrequest' : (ALIASES.get(name) ?? programName(name));
}

function runDefined(callee: Term, { call, operands, parameters, stdin }: Command, machine: Machine): Term {
  const named = new Map([...parameters].map(([name, value]) => [`$${name}`, value]));
  return invoke(machine, callee, {
    node: call.node,
    callee: HOLE,
    args: stdin ? [...operands, stdin] : operands,
    named,
  });
}

/** Runs a function of the script, a cmdlet or a program. */
export const runCommand: Intrinsic = (call, machine) => {
  const { reporter } = machine;
  const [written = NOTHING, ...given] = call.args;
  if (written === NOTHING) return NOTHING;
  const path = machine.scope.find(FUNCTION_PREFIX + written.text.toLowerCase())?.value ?? written;
  const words = given.flatMap(itemsOrSelf);
  const stdin = call.named.get('stdin');
  const program = programOf(path, words);
  const emit = (args: readonly Term[]): Term => {
    const site = reporter.site(call.node.line);
    return reporter.emit({
      kind: 'command',
      site,
      program,
      path,
      args,
      stdin,
      wrappers: [],
      captured: !call.named.has('shown'),
    });
  };
  const report = (): Term =>
    reporter.once(call.node, program, stdin ? [...words, stdin] : words, () => opaque(variantsOf(words).map(emit)));
  const command: Command = { call, ...sortWords(path.thing || CMDLETS.has(program) ? given : []), stdin, report };
  if (path.thing) return runDefined(path, command, machine);
  const cmdlet = CMDLETS.get(program);
  if (cmdlet) return cmdlet(command, machine);
  bundledModule(machine, path.text);
  if (!CMDLET.test(program)) return reporter.run(call.node, [path, ...words], stdin);
  return withFlows(report(), stdin?.caller ? [altered(UNKNOWN, { caller: true })] : []);
};
