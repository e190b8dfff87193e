import { FROM_CALLER, HOLE, literal, UNKNOWN } from '../../facts.ts';
import { invokeWith } from '../code/calls.ts';
import {
  always,
  argument,
  decode,
  fromCodes,
  handle,
  identity,
  interpreter,
  measure,
  print,
  readVariable,
  spawner,
  transform,
  unary,
  writeVariable,
} from '../code/intrinsics.ts';
import { type Dialect, type Intrinsic, table, words } from '../code/machine.ts';
import { mutate } from '../code/members.ts';
import { COMMON_METHODS, joinItems, method, reshaped, unchanged } from '../code/methods.ts';
import { formatBraces, reversed, splitText } from '../code/operators.ts';
import { HOME, joinPaths, parentOf, TEMP, WORKING_FOLDER } from '../code/paths.ts';
import { concat, listOf, mapText, NOTHING, opaque, recordOf, type Term } from '../code/terms.ts';
import { runCommand, splat } from './commands.ts';
import { COMMAND, OUTPUT, REDIRECT, SPLAT } from './pipelines.ts';

const FOLDERS = table({
  userprofile: '~',
  applicationdata: '~/AppData/Roaming',
  localapplicationdata: '~/AppData/Local',
  'mydocuments personal': '~/Documents',
  desktop: '~/Desktop',
  startup: '~/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup',
});

const FUNCTIONS = table<Intrinsic>({
  [COMMAND]: runCommand,
  [SPLAT]: unary(splat),
  [OUTPUT]: print,
  [REDIRECT]: (call, { reporter }) => {
    const path = argument(call, 0);
    if (path !== NOTHING)
      reporter.redirect(call.node, argument(call, 2).text.endsWith('>>') ? 'append' : 'write', path, argument(call, 1));
    return NOTHING;
  },
  'console.writeline console.write': print,
  'string.isnullorempty string.isnullorwhitespace io.file.exists io.directory.exists': measure,
  'convert.tobase64string math.round math.min math.max': transform,
  'io.path.getfullpath uri.escapedatastring uri': identity,
  'convert.frombase64string': unary((term) => decode(term, 'base64')),
  char: ({ args }) => fromCodes(args),
  'char[]': unary((term) =>
    term.items ? listOf(term.items.map((code) => fromCodes([code]))) : splitText(term, literal('')),
  ),
  'string.join': (call) => joinItems(argument(call, 1), argument(call, 0)),
  'string.concat': ({ args }) => concat(args),
  'array.reverse': (call, machine) => {
    mutate(machine, call.places?.[0], reversed(argument(call, 0)));
    return NOTHING;
  },
  'io.path.combine': ({ args }) => joinPaths(args),
  'io.path.gettemppath': always(literal('/tmp/')),
  'io.path.gettempfilename': always(joinPaths([TEMP, UNKNOWN])),
  'environment.getfolderpath': unary(({ text, path }) =>
    literal(FOLDERS.get((path?.split('.').at(-1) ?? text).toLowerCase()) ?? HOLE),
  ),
  'environment.getenvironmentvariable': (call, machine) =>
    readVariable({ ...call, args: call.args.slice(0, 1) }, machine),
  'environment.setenvironmentvariable': writeVariable,
  'environment.getenvironmentvariables': (call, { reporter }) => reporter.environment(call.node),
  'scriptblock.create $executioncontext.invokecommand.invokescript': interpreter('powershell'),
  'diagnostics.process.start wscript.shell().run wscript.shell().exec': spawner(({ args }) =>
    concat(
      args.filter(({ mark }) => mark !== 'number'),
      ' ',
    ),
  ),
  'net.sockets.tcpclient net.webrequest.create net.httpwebrequest.create io.file.openread io.file.openwrite io.streamwriter':
    handle(),
});

function ownInvocation(file: Term): Term {
  return recordOf(
    new Map([
      [
        'mycommand',
        recordOf(
          new Map([
            ['path', file],
            ['definition', file],
          ]),
        ),
      ],
    ]),
  );
}

export const POWERSHELL: Dialect = {
  functions: FUNCTIONS,
  methods: table<Intrinsic>({
    ...COMMON_METHODS,
    'tostring trimend trimstart tolower toupper getenumerator': unchanged,
    substring: reshaped,
    'contains containskey indexof': measure,
    tochararray: method((text) => splitText(text, literal(''))),
    getbytes: identity,
    // Text in UTF-16 has a zero byte beside each of its ASCII characters.
    getstring: unary((bytes) => mapText(bytes, (text) => text.replaceAll('\0', ''))),
    join: method((list, call) => joinItems(list, argument(call, 0))),
    format: method((template, { args }) =>
      template.path === 'string' ? formatBraces(args[0] ?? UNKNOWN, args.slice(1)) : formatBraces(template, args),
    ),
    invoke: method((block, call, machine) => (block.thing ? invokeWith(machine, block, call, call.args) : undefined)),
  }),
  constants: table({
    $home: HOME,
    $pwd: WORKING_FOLDER,
    '$args $input': FROM_CALLER,
    $profile: literal('~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1'),
  }),
  properties: table({
    'fullname path': (object) => (object.text === HOLE || object.fields ? undefined : object),
    'count length': () => opaque([]),
  }),
  ownFile: table({ $psscriptroot: parentOf, $pscommandpath: (file) => file, $myinvocation: ownInvocation }),
  environments: words('env:'),
  callerInput: /^console\.(?:in|readline)\b/,
  aliases: new Map(),
  implied: new Map(),
  constructorName: 'new',
  namesFields: false,
};
