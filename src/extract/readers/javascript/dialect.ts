import { FROM_CALLER, HOLE, literal, UNKNOWN } from '../../facts.ts';
import { invokeWith, report } from '../code/calls.ts';
import { termOf } from '../code/functions.ts';
import {
  always,
  argument,
  connector,
  copyOf,
  decode,
  fromCodes,
  handle,
  identity,
  interpreter,
  listing,
  load,
  measure,
  print,
  spawner,
  standingFor,
  temporary,
  transform,
  unary,
  vector,
} from '../code/intrinsics.ts';
import { type Call, type Dialect, type Intrinsic, table, words } from '../code/machine.ts';
import { asData, isEnvironment, mutate, readMember } from '../code/members.ts';
import { entriesOf, keysOf, mapped, merged, valuesOf } from '../code/methods.ts';
import {
  baseNameOf,
  HOME,
  hostNameOf,
  joinPaths,
  originOf,
  parentOf,
  TEMP,
  urlPathOf,
  WORKING_FOLDER,
} from '../code/paths.ts';
import { combine, concat, external, itemsOf, join, NOTHING, numberTerm, opaque, type Term } from '../code/terms.ts';
import { hostOf, METHODS, pipe } from './methods.ts';

const promise: Intrinsic = (call, machine) => {
  let settled = NOTHING;
  const resolve: Intrinsic = ({ args }) => {
    settled = join(settled, args[0] ?? NOTHING);
    return NOTHING;
  };
  invokeWith(machine, call.args[0], call, [termOf({ kind: 'native', run: resolve }), UNKNOWN]);
  return settled;
};

const buffer: Intrinsic = (call) => {
  const data = argument(call, 0);
  const { text: encoding } = argument(call, 1);
  if (data.items) return fromCodes(data.items);
  return encoding.startsWith('base64') ? decode(data, 'base64') : encoding === 'hex' ? decode(data, 'hex') : data;
};

const url: Intrinsic = ({ args: [given = UNKNOWN, base] }) => {
  if (!base || base.text === 'true') return given;
  if (base.text.startsWith('@self')) return joinPaths([parentOf(base), given]);
  return combine([base, given], ([root, rest = '']) =>
    rest.includes('://') ? rest : `${root}/${rest.replace(/^\//, '')}`,
  );
};

/** `http.request` may be given its URL in pieces, which are put together as its first argument. */
const request: Intrinsic = (call, machine) => {
  const [first = opaque([])] = call.args;
  const host = first.fields?.get('hostname') ?? first.fields?.get('host');
  const path = first.fields?.get('path') ?? NOTHING;
  const target = host
    ? concat([literal('https://'), host, literal(path.text.startsWith('/') ? '' : '/'), path])
    : first;
  return standingFor(report(machine, host ? { ...call, args: [target, ...call.args] } : call), target);
};

const timer: Intrinsic = (call, machine) => invokeWith(machine, call.args[0], call, call.args.slice(2));

const assign: Intrinsic = (call, machine) => {
  const [target = NOTHING, ...sources] = call.args;
  if (isEnvironment(target)) return target;
  const result = merged(target, sources);
  mutate(machine, call.places?.[0], result);
  return result;
};

function isStandardInput({ text, path }: Term): boolean {
  return text === '0' || text === '/dev/stdin' || path === 'process.stdin.fd';
}

function shellOrVector(call: Call): Term {
  const first = argument(call, 0);
  return (
    first.fields?.get('cmd') ?? (first.items ? first : vector(first, call.args[1]?.fields?.get('args') ?? call.args[1]))
  );
}

/** That of any function is `Function`, and that of any data is a function. */
function constructorOf({ thing, path }: Term): Term | undefined {
  if (thing?.kind === 'closure' || (path && !path.endsWith(')'))) return external('Function');
  return thing || path ? undefined : external('Object');
}

const FUNCTIONS = table<Intrinsic>({
  'console.log console.info console.table console.dir process.stdout.write': print,
  'console.error console.warn console.debug process.exit process.stderr.write Boolean isNaN Array.isArray Date Date.now':
    measure,
  'fs.existsSync Number.isFinite Number.isNaN Number.isInteger RegExp Symbol clearTimeout clearInterval Buffer.byteLength':
    measure,
  'JSON.stringify JSON.parse Number parseInt parseFloat btoa Error TypeError URLSearchParams Object.fromEntries Buffer.concat':
    transform,
  'Math.round Math.floor Math.ceil Math.min Math.max Math.abs Blob File path.extname path.relative': transform,
  'encodeURIComponent encodeURI util.promisify url.fileURLToPath url.pathToFileURL path.normalize fs.realpathSync String.raw TextDecoder().decode':
    identity,
  'Object.freeze Promise.resolve Promise.all Promise.allSettled Set Map __toESM __importStar __importDefault': identity,
  String: unary((term) => (term.items || term.fields ? opaque([term]) : asData(term))),
  'decodeURIComponent unescape': unary((term) => decode(term, 'percent')),
  atob: unary((term) => decode(term, 'base64')),
  'zlib.gunzipSync zlib.inflateSync': unary((term) => decode(term, 'zlib')),
  'Buffer.from Buffer Uint8Array Uint8Array.from': buffer,
  'String.fromCharCode String.fromCodePoint': ({ args }) => fromCodes(args),
  structuredClone: unary(copyOf),
  'Object.keys': unary(keysOf),
  'Object.values': unary(valuesOf),
  'Object.entries': unary(entriesOf),
  'Object.assign': assign,
  'Array.from': (call, machine) =>
    call.args[1] ? mapped(machine, call, argument(call, 0), call.args[1]) : argument(call, 0),
  'stream.pipeline stream/promises.pipeline stream.promises.pipeline': (call, machine) => {
    const streams = call.args.filter(({ thing }) => !thing);
    pipe(opaque(streams.slice(0, -1)), streams.at(-1), call, machine);
    return report(machine, call);
  },
  Promise: promise,
  'setTimeout setInterval setImmediate queueMicrotask process.nextTick': timer,
  'require module.require process.mainModule.require process.getBuiltinModule': load,
  'module.createRequire': always(external('require')),
  'eval vm.runInThisContext vm.runInNewContext vm.runInContext vm.Script vm.compileFunction': interpreter('javascript'),
  Function: (call, machine) => interpreter('javascript')({ ...call, args: call.args.slice(-1) }, machine),
  'os.homedir': always(HOME),
  'os.tmpdir': always(TEMP),
  'process.cwd Deno.cwd': always(WORKING_FOLDER),
  'fs.mkdtempSync fs.promises.mkdtemp Deno.makeTempDir Deno.makeTempFile': temporary,
  'path.join': ({ args }) => joinPaths(args, false),
  'path.resolve': ({ args }) => joinPaths(args),
  'path.dirname': unary(parentOf),
  'path.basename': unary(baseNameOf),
  'URL url.parse': url,
  'Reflect.apply': (call, machine) => invokeWith(machine, call.args[0], call, itemsOf(argument(call, 2))),
  'Reflect.construct': (call, machine) => invokeWith(machine, call.args[0], call, itemsOf(argument(call, 1))),
  'Reflect.get': (call, machine) => readMember(machine, argument(call, 0), argument(call, 1), call.node),
  'http.request https.request http.get https.get': request,
  'fs.readFileSync fs.promises.readFile': (call) => (isStandardInput(argument(call, 0)) ? FROM_CALLER : undefined),
  'glob.sync glob.globSync glob.glob fast-glob fast-glob.sync': listing((call) => argument(call, 0)),
  'fs.createReadStream fs.createWriteStream fs.openSync fs.promises.open Bun.file Request WebSocket ws ws.WebSocket better-sqlite3':
    handle(),
  'axios.create': handle('baseURL'),
  'net.connect net.createConnection net.Socket().connect tls.connect': connector(
    (call) => hostOf(call) ?? literal('localhost'),
  ),
  'axios axios.request got': (call, machine) =>
    report(machine, { ...call, args: [call.args[0]?.fields?.get('url') ?? [], ...call.args].flat() }),
  'child_process.exec child_process.execSync Bun.$ bun.$ zx.$ execa.$ execa.execaCommand shelljs.exec': spawner(
    (call) => argument(call, 0),
  ),
  'child_process.spawn child_process.spawnSync child_process.execFile child_process.execFileSync':
    spawner(shellOrVector),
  'execa execa.execa execa.execaSync cross-spawn Bun.spawn Bun.spawnSync bun.spawn Deno.Command Deno.run node-pty.spawn':
    spawner(shellOrVector),
  'child_process.fork': spawner((call) => vector(literal('node'), shellOrVector(call))),
});

const OWN_FILE = table<(file: Term) => Term>({
  '__filename import.meta.url import.meta.filename import.meta.path': (file) => file,
  '__dirname import.meta.dirname import.meta.dir': parentOf,
});

export const JAVASCRIPT: Dialect = {
  functions: FUNCTIONS,
  methods: METHODS,
  constants: table({
    'process.execPath': literal('node'),
    'process.argv Bun.argv Deno.args arguments': FROM_CALLER,
    'path.sep': literal('/'),
  }),
  properties: table({
    default: (object) => (object.path !== undefined && object.from.length === 0 ? object : undefined),
    'length size': () => numberTerm(HOLE),
    href: (object) => (object.path || object.fields ? undefined : object),
    pathname: (object) => (object.text.startsWith('@self') ? object : urlPathOf(object)),
    origin: originOf,
    'host hostname': hostNameOf,
    homedir: ({ path }) => (path === 'os.userInfo()' ? HOME : undefined),
    constructor: constructorOf,
  }),
  ownFile: OWN_FILE,
  environments: words('process.env Bun.env Deno.env import.meta.env'),
  callerInput:
    /^(?:process\.stdin|(?:Bun|Deno)\.stdin|readline\b|commander\b|yargs\b|minimist\b|util\.parseArgs|inquirer\b|prompts\b|meow\b|cac\b)/,
  aliases: table({
    'globalThis global window self': '',
    'fs/promises': 'fs.promises',
    'fs-extra graceful-fs': 'fs',
    'path.posix path.win32 path/posix': 'path',
    'node-fetch cross-fetch isomorphic-fetch undici.fetch': 'fetch',
    'url.URL': 'URL',
    'buffer.Buffer': 'Buffer',
  }),
  implied: new Map(
    'child_process.exec child_process.execSync child_process.spawn child_process.spawnSync child_process.execFile fs.readFileSync fs.writeFileSync os.homedir playwright.chromium'
      .split(' ')
      .map((path) => [path.slice(path.indexOf('.') + 1), path]),
  ),
  constructorName: 'constructor',
  namesFields: true,
};
