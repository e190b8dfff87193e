import { FROM_CALLER, HOLE, literal, UNKNOWN } from '../../facts.ts';
import { report } from '../code/calls.ts';
import { argument, copyOf, forwarder, listing, measure, standingFor } from '../code/intrinsics.ts';
import { type Call, type Dialect, type Intrinsic, table, words } from '../code/machine.ts';
import { asData } from '../code/members.ts';
import { COMMON_METHODS, joinItems, merged, method, mutator, reshaped, unchanged } from '../code/methods.ts';
import { formatBraces, splitText } from '../code/operators.ts';
import { baseNameOf, HOME, hostNameOf, joinPaths, parentOf, urlPathOf } from '../code/paths.ts';
import {
  external,
  isKnown,
  itemsOf,
  join,
  listOf,
  mapText,
  NOTHING,
  recordOf,
  type Term,
  withItems,
} from '../code/terms.ts';
import { asPath, decodeAs, FUNCTIONS } from './functions.ts';

function pathMethod(change: (path: Term, call: Call) => Term): Intrinsic {
  return method((receiver, call) =>
    receiver.path && receiver.mark !== 'path' ? undefined : asPath(change(receiver, call)),
  );
}

function pathProperty(change: (path: Term) => Term): (object: Term) => Term | undefined {
  return (object) => (object.mark === 'path' ? change(object) : undefined);
}

function ancestors(path: Term): Term {
  const folders = [asPath(parentOf(path))];
  while (folders.length < 5) folders.push(asPath(parentOf(folders.at(-1) as Term)));
  return listOf(folders);
}

const declareOption: Intrinsic = ({ args, named }, { options }) => {
  const name = named.get('dest') ?? args.find(({ text }) => text.startsWith('--')) ?? args[0];
  const fallback = named.get('default');
  if (name && fallback) options.set(name.text.replace(/^-+/, '').replaceAll('-', '_'), join(FROM_CALLER, fallback));
  return NOTHING;
};

const METHODS = table<Intrinsic>({
  ...COMMON_METHODS,
  'encode geturl as_posix removeprefix removesuffix title capitalize': unchanged,
  decode: method((receiver, call) => decodeAs(receiver, argument(call, 0).text)),
  'splitlines rsplit partition rpartition group groups hex hexdigest strftime isoformat': reshaped,
  split: method((receiver, call) =>
    receiver.path?.includes('(') === false ? undefined : splitText(receiver, call.args[0]),
  ),
  'exists is_file is_dir count find index': measure,
  copy: method(copyOf),
  join: method((separator, call) => joinItems(argument(call, 0), separator)),
  format: method((template, { args, named }) => formatBraces(template, args, named)),
  insert: mutator((list, call) =>
    call.args[0]?.text === '0'
      ? withItems(listOf([argument(call, 1)]), itemsOf(list))
      : withItems(list, call.args.slice(1)),
  ),
  update: mutator((record, { args, named }) => merged(record, [...args, recordOf(named)])),
  'expanduser resolve absolute': pathMethod((path) => path),
  joinpath: pathMethod((path, { args }) => joinPaths([path, ...args])),
  with_name: pathMethod((path, { args }) => joinPaths([parentOf(path), ...args])),
  with_suffix: pathMethod((path, call) =>
    mapText(path, (text) => text.replace(/\.\w{1,8}$/, '') + argument(call, 0).text),
  ),
  'glob rglob iterdir': listing((call) => joinPaths([call.receiver ?? UNKNOWN, call.args[0] ?? literal('*')]), true),
  open: method((path, call, machine) => (path.mark === 'path' ? standingFor(report(machine, call), path) : undefined)),
  submit: forwarder(0),
  run_in_executor: forwarder(1),
  add_argument: declareOption,
  'set_defaults add_parser add_subparsers add_argument_group add_mutually_exclusive_group print_help': measure,
  parse_args: (_call, { options }) => recordOf(new Map(options), [FROM_CALLER]),
  parse_known_args: (_call, { options }) => listOf([recordOf(new Map(options), [FROM_CALLER]), FROM_CALLER]),
});

export const PYTHON: Dialect = {
  functions: FUNCTIONS,
  methods: METHODS,
  constants: table({
    'sys.executable': literal('python'),
    'sys.argv': FROM_CALLER,
    'os.sep': literal('/'),
    __name__: UNKNOWN,
    'sys.modules': external(''),
  }),
  properties: table({
    parent: pathProperty((path) => asPath(parentOf(path))),
    parents: pathProperty(ancestors),
    'name stem': pathProperty((path) => (path.text === `/tmp/${HOLE}` ? path : baseNameOf(path))),
    path: (object) => (object.mark === 'path' ? object : urlPathOf(object)),
    'netloc hostname': hostNameOf,
    pw_dir: () => HOME,
    value: (member) => (isKnown(member) ? member : undefined),
    suffix: pathProperty(() => UNKNOWN),
    __dict__: (object) => (object.path === undefined ? asData(object) : object),
  }),
  environments: words('os.environ os.environb'),
  callerInput:
    /^(?:sys\.stdin|input$|raw_input$|fileinput\.|getpass\.getpass|docopt\.|getopt\.|fire\.Fire|typer\.run|(?:click|typer)\.prompt)/,
  aliases: table({ 'builtins __builtins__': '', 'posixpath ntpath': 'os.path', 'posix nt': 'os' }),
  implied: new Map(
    'pathlib.Path urllib.request.urlopen urllib.request.Request subprocess.Popen flask.Flask fastapi.FastAPI openai.OpenAI anthropic.Anthropic PIL.Image dotenv.load_dotenv'
      .split(' ')
      .map((path): [string, string] => [path.slice(path.lastIndexOf('.') + 1), path])
      .concat([
        ['pd', 'pandas'],
        ['np', 'numpy'],
        ['plt', 'matplotlib.pyplot'],
      ]),
  ),
  constructorName: '__init__',
  namesFields: false,
  ownFile: table({ __file__: (file) => file }),
};
