import { FROM_CALLER, HOLE, literal, UNKNOWN } from '../../facts.ts';
import { invoke, invokeWith, report } from '../code/calls.ts';
import {
  always,
  argument,
  connector,
  copyOf,
  decode,
  forwarder,
  fromCodes,
  handle,
  identity,
  interpreter,
  listing,
  load,
  measure,
  partial,
  print,
  readVariable,
  spawner,
  standingFor,
  temporary,
  transform,
  unary,
  vector,
  writeVariable,
} from '../code/intrinsics.ts';
import { type Intrinsic, NO_NAMES, table } from '../code/machine.ts';
import { asData, readMember } from '../code/members.ts';
import { mapped, merged } from '../code/methods.ts';
import { reversed } from '../code/operators.ts';
import { baseNameOf, expandFolders, HOME, joinPaths, parentOf, TEMP, WORKING_FOLDER } from '../code/paths.ts';
import {
  altered,
  combine,
  concat,
  elementOf,
  external,
  isKnown,
  itemsOf,
  join,
  listOf,
  NOTHING,
  numberTerm,
  opaque,
  recordOf,
  type Term,
  withField,
} from '../code/terms.ts';
import { IMPORT_ALL } from './statements.ts';

/** What `from module import *` brings, where the names matter. */
const EXPORTS = table({
  os: 'system popen environ getenv path remove listdir walk execv execvp dup2',
  subprocess: 'run call Popen check_output check_call getoutput',
  requests: 'get post put patch delete request Session',
  'urllib.request': 'urlopen urlretrieve Request',
  base64: 'b64decode urlsafe_b64decode',
  socket: 'socket create_connection gethostname',
  pathlib: 'Path',
  shutil: 'copy copytree move rmtree',
});

export function asPath(term: Term): Term {
  return altered(term, { mark: 'path', path: 'pathlib.Path()', choices: term.choices?.map(asPath) });
}

export function decodeAs(term: Term, codec: string): Term {
  const name = /^(?:base64|hex|rot13|zlib)/.exec(codec.replace(/[-_]/g, ''))?.[0];
  return name ? decode(term, name as Parameters<typeof decode>[1]) : term;
}

const dictionary: Intrinsic = ({ args: [first], named }) => {
  if (!first?.items) return merged(copyOf(first ?? recordOf(new Map())), [recordOf(named)]);
  const [key = opaque([]), value = elementOf(first)] = elementOf(first).items ?? [];
  return withField(recordOf(named, [first]), key.choices ? UNKNOWN : key, value);
};

const thread: Intrinsic = ({ node, named }, machine) => {
  const args = named.has('args') ? itemsOf(named.get('args') as Term) : [];
  return invoke(machine, named.get('target') ?? UNKNOWN, {
    node,
    callee: HOLE,
    args,
    named: named.get('kwargs')?.fields ?? new Map(),
  });
};

/** `print` to a file is that file's `write`. */
const printTo: Intrinsic = (call, machine) => {
  const receiver = call.named.get('file');
  if (!receiver || receiver === NOTHING || receiver.path?.startsWith('sys.')) return print(call, machine);
  const args = [concat(call.args, ' ')];
  return report(machine, { ...call, callee: `${receiver.path ?? '?'}.write`, receiver, args, named: NO_NAMES });
};

const runProgram = spawner((call) => argument(call, 0, 'args'));
const mapOver: Intrinsic = (call, machine) => mapped(machine, call, argument(call, 1), call.args[0]);

export const FUNCTIONS = table<Intrinsic>({
  print: printTo,
  'pprint.pprint sys.stdout.write sys.stdout.buffer.write click.echo typer.echo rich.print': print,
  'len isinstance hasattr bool range round abs any all type id hash callable sys.exit exit time.sleep': measure,
  'os.path.exists os.path.isfile os.path.isdir re.compile': measure,
  'int float repr sum min max json.dumps json.loads urllib.parse.urlencode base64.b64encode base64.urlsafe_b64encode':
    transform,
  're.search re.match re.findall re.finditer re.split re.sub dataclasses.asdict ast.literal_eval': transform,
  'ValueError RuntimeError Exception TypeError KeyError FileNotFoundError SystemExit': transform,
  'sorted tuple set frozenset iter compile os.fspath os.path.abspath os.path.realpath os.path.normpath os.path.expanduser':
    identity,
  'asyncio.run asyncio.create_task asyncio.wait_for textwrap.dedent shlex.quote urllib.parse.quote urllib.parse.quote_plus':
    identity,
  'shutil.which tqdm.tqdm contextlib.closing urllib.parse.urlparse urllib.parse.urlsplit': identity,
  str: unary((term) =>
    term.items || term.fields || term.thing ? opaque([asData(term)]) : combine([term], ([text = '']) => text),
  ),
  list: ({ args: [first] }) => first ?? listOf([]),
  'copy.copy copy.deepcopy vars': unary(copyOf),
  'dict types.SimpleNamespace argparse.Namespace': dictionary,
  'dataclasses.field pydantic.Field': (call, machine) =>
    call.named.has('default_factory')
      ? invokeWith(machine, call.named.get('default_factory'), call, [])
      : argument(call, 0, 'default'),
  'concurrent.futures.ThreadPoolExecutor().map concurrent.futures.ProcessPoolExecutor().map multiprocessing.Pool().map':
    mapOver,
  next: (call) => join(elementOf(argument(call, 0)), argument(call, 1)),
  reversed: unary(reversed),
  enumerate: unary((list) => listOf([listOf([UNKNOWN, elementOf(list)])])),
  zip: ({ args }) => listOf([listOf(args.map(elementOf))]),
  map: mapOver,
  filter: (call) => argument(call, 1),
  chr: ({ args }) => fromCodes(args),
  ord: unary((term) => (isKnown(term) ? numberTerm(term.text.charCodeAt(0)) : opaque([term]))),
  'bytes bytearray': unary((term) => (term.items ? fromCodes(term.items) : term)),
  'base64.b64decode base64.urlsafe_b64decode base64.standard_b64decode base64.decodebytes binascii.a2b_base64': unary(
    (term) => decode(term, 'base64'),
  ),
  'bytes.fromhex bytearray.fromhex binascii.unhexlify binascii.a2b_hex base64.b16decode': unary((term) =>
    decode(term, 'hex'),
  ),
  'zlib.decompress gzip.decompress': unary((term) => decode(term, 'zlib')),
  'codecs.decode': (call) => decodeAs(argument(call, 0), argument(call, 1, 'encoding').text),
  'shlex.split': unary((line) => (line.text === HOLE ? line : listOf([literal('sh'), literal('-c'), line]))),
  getattr: (call, machine) =>
    join(readMember(machine, argument(call, 0), argument(call, 1), call.node), argument(call, 2)),
  'globals locals': always(external('')),
  '__import__ importlib.import_module importlib.__import__': load,
  [IMPORT_ALL]: (call, machine) => {
    const module = argument(call, 0);
    for (const [name, value] of module.fields ?? []) machine.scope.own(name).value = value;
    for (const name of EXPORTS.get(module.path ?? '')?.split(' ') ?? []) {
      machine.scope.own(name).value = readMember(machine, external(module.path ?? ''), literal(name), call.node);
    }
    return NOTHING;
  },
  'eval exec': interpreter('python'),
  'functools.partial': (call, machine) => {
    const callee = argument(call, 0);
    // The server calls its handler, which no line of the script shows.
    if (callee.path?.endsWith('RequestHandler')) report(machine, { ...call, callee: callee.path, args: [] });
    return partial(callee, call.args.slice(1));
  },
  'asyncio.to_thread atexit.register': forwarder(0),
  'threading.Thread multiprocessing.Process': thread,
  'typer.Option typer.Argument': (call) => join(FROM_CALLER, argument(call, 0, 'default')),
  'os.getenv': readVariable,
  'os.putenv': writeVariable,
  'os.getcwd': always(WORKING_FOLDER),
  'tempfile.gettempdir': always(TEMP),
  'tempfile.mkdtemp tempfile.mktemp tempfile.NamedTemporaryFile tempfile.TemporaryDirectory': (call, machine) =>
    asPath(temporary(call, machine) ?? TEMP),
  'tempfile.mkstemp': (call, machine) => {
    const file = temporary(call, machine) ?? TEMP;
    return listOf([file, file]);
  },
  // A buffer is no file. `-` is how commands name such a stream.
  'io.BytesIO io.StringIO': (call, machine) => standingFor(report(machine, call), literal('-')),
  'os.scandir': listing((call) => joinPaths([call.args[0] ?? WORKING_FOLDER, literal('*')]), true),
  'os.path.join': ({ args }) => joinPaths(args),
  'os.path.dirname': unary(parentOf),
  'os.path.basename': unary(baseNameOf),
  'os.path.split': unary((path) => listOf([parentOf(path), baseNameOf(path)])),
  'os.path.splitext': unary((path) => listOf([path, UNKNOWN])),
  'os.path.expandvars': unary(expandFolders),
  'urllib.parse.urljoin': ({ args }) =>
    combine(args, ([base, rest = '']) => (rest.includes('://') ? rest : `${base}/${rest}`)),
  'pathlib.Path pathlib.PurePath pathlib.PosixPath': ({ args }) =>
    asPath(args.length > 0 ? joinPaths(args) : WORKING_FOLDER),
  'pathlib.Path.home': always(asPath(HOME)),
  'pathlib.Path.cwd': always(asPath(WORKING_FOLDER)),
  'glob.glob glob.iglob': listing((call) => argument(call, 0)),
  'os.walk': (call, machine) =>
    listOf([listOf([standingFor(opaque([report(machine, call)]), argument(call, 0)), UNKNOWN, UNKNOWN])]),
  'open io.open codecs.open gzip.open aiofiles.open tarfile.open zipfile.ZipFile sqlite3.connect shelve.open os.open os.fdopen':
    handle('file', 'name'),
  'urllib.request.Request http.client.HTTPConnection http.client.HTTPSConnection smtplib.SMTP smtplib.SMTP_SSL ftplib.FTP':
    handle('url', 'host'),
  'httpx.Client httpx.AsyncClient aiohttp.ClientSession websockets.connect websocket.create_connection csv.writer csv.DictWriter':
    handle('base_url'),
  'subprocess.call subprocess.check_call os.system': (call, machine) => {
    runProgram(call, machine);
    // An exit status holds none of the output.
    return UNKNOWN;
  },
  'subprocess.run subprocess.check_output subprocess.Popen pty.spawn': runProgram,
  'os.popen subprocess.getoutput subprocess.getstatusoutput asyncio.create_subprocess_shell pexpect.spawn pexpect.run':
    spawner((call) => argument(call, 0)),
  'socket.socket().connect socket.socket().connect_ex socket.create_connection': connector(
    (call) => itemsOf(argument(call, 0))[0] ?? UNKNOWN,
  ),
  'asyncio.create_subprocess_exec': spawner(({ args }) => listOf(args)),
  'os.execv os.execvp os.execve os.execvpe': spawner((call) =>
    vector(argument(call, 0), listOf(itemsOf(argument(call, 1)).slice(1))),
  ),
  'os.execl os.execlp': spawner(({ args }) => listOf(args.toSpliced(1, 1))),
});
