import { FROM_CALLER, HOLE, literal } from '../../facts.ts';
import { invokeWith } from '../code/calls.ts';
import {
  always,
  argument,
  decode,
  handle,
  identity,
  interpreter,
  listing,
  print,
  readVariable,
  spawner,
  transform,
  unary,
} from '../code/intrinsics.ts';
import { type Call, type Dialect, type Intrinsic, table, words } from '../code/machine.ts';
import { bind } from '../code/members.ts';
import { COMMON_METHODS, unchanged } from '../code/methods.ts';
import { operate } from '../code/operators.ts';
import { HOME, hostNameOf, joinPaths, parentOf, TEMP } from '../code/paths.ts';
import { elementOf, external, listOf, mapText, type Term } from '../code/terms.ts';

function lineOrVector({ args }: Call): Term {
  return args.length > 1 ? listOf(args) : (args[0] ?? literal(HOLE));
}

const PERL_MODES = table({ '< +<': 'r', '> +>': 'w', '>> +>>': 'a' });
const PERL_MODE = /^(?:\+?(?:<|>>?)|-?\|-?)/;

/** Perl's `open` binds its first argument to a file or a pipe. The mode is the second, or starts the name. */
const openHandle: Intrinsic = (call, machine) => {
  const [, second = literal(''), ...rest] = call.args;
  const mode = PERL_MODE.exec(second.text)?.[0];
  const place = call.places?.[0];
  if (!mode || !place) return undefined;
  const targets = rest.length > 0 ? rest : [mapText(second, (text) => text.slice(mode.length).trim())];
  const access = PERL_MODES.get(mode);
  const opened = access
    ? invokeWith(machine, external('fopen'), call, [...targets, literal(access)])
    : invokeWith(machine, external('system'), call, targets);
  bind(machine, place, opened, true);
  return opened;
};

/** The libraries of Ruby, Perl, PHP, Lua, R, Go, Rust, Swift, Java and C#, whose names do not collide. */
const FUNCTIONS = table<Intrinsic>({
  'puts print say echo println fmt.Println fmt.Printf Console.WriteLine System.out.println': print,
  'getenv os.getenv os.Getenv os.LookupEnv Sys.getenv env.var std.env.var System.getenv Environment.GetEnvironmentVariable ENV.fetch':
    (call, machine) => (call.args.length > 0 ? readVariable(call, machine) : machine.reporter.environment(call.node)),
  'os.Environ env.vars std.env.vars Environment.GetEnvironmentVariables': (call, { reporter }) =>
    reporter.environment(call.node),
  'os.UserHomeDir NSHomeDirectory dirs.home_dir': always(HOME),
  'os.TempDir sys_get_temp_dir NSTemporaryDirectory Path.GetTempPath env.temp_dir': always(TEMP),
  'File.join filepath.Join path.Join Path.Combine Paths.get Path.of file.path File.Spec.catfile': ({ args }) =>
    joinPaths(args),
  'File.dirname dirname filepath.Dir': unary(parentOf),
  'File.expand_path URI URI.parse URI.create URL Uri Pathname.new Path.new PathBuf.from realpath glob': identity,
  'json_encode JSON.generate JSON.dump encode_json json.Marshal base64_encode Base64.encode64 bytes.NewBuffer strings.NewReader':
    transform,
  'base64_decode decode_base64 Base64.decode64 Base64.strict_decode64 base64.StdEncoding.DecodeString': unary((term) =>
    decode(term, 'base64'),
  ),
  'sprintf fmt.Sprintf String.format': (call, machine) =>
    operate(machine, '%', [argument(call, 0), listOf(call.args.slice(1))], call.node),
  'Dir.glob': listing((call) => argument(call, 0)),
  open: openHandle,
  'eval instance_eval': interpreter('other-code'),
  'File.open fopen os.Open os.Create File.create curl_init TCPSocket.new TCPSocket.open fsockopen Net.HTTP.new Net.HTTP.start':
    handle(),
  'system exec spawn qx exec.Command Open3.capture2 Open3.capture3 Open3.popen3 IO.popen Process.spawn Process.Start':
    spawner(lineOrVector),
  'shell_exec passthru popen proc_open os.execute io.popen Command.new std.process.Command.new Runtime.getRuntime().exec':
    spawner((call) => argument(call, 0)),
});

export const GENERIC: Dialect = {
  functions: FUNCTIONS,
  methods: table<Intrinsic>({
    ...COMMON_METHODS,
    'to_s to_h to_json to_string unwrap expect chomp inspect': unchanged,
  }),
  constants: table({
    'ARGV @ARGV $ARGV $argv os.Args CommandLine.arguments STDIN $stdin gets': FROM_CALLER,
    'Dir.home FileManager.default.homeDirectoryForCurrentUser': HOME,
    'Dir.tmpdir': TEMP,
  }),
  properties: table<(object: Term) => Term | undefined>({
    'to_s to_h to_hash to_a to_json to_yaml chomp strip inspect': (object) => object,
    'each each_pair each_line map select': elementOf,
    'host hostname': hostNameOf,
  }),
  ownFile: table({ __FILE__: (file) => file, '__dir__ __DIR__': parentOf }),
  environments: words('ENV %ENV $ENV $_ENV ProcessInfo.processInfo.environment'),
  callerInput: /^(?:flag\.|(?:std\.)?env\.args|Console\.ReadLine|readLine|commandArgs)/,
  aliases: table({ Kernel: '' }),
  implied: new Map(),
  constructorName: 'new',
  namesFields: false,
};
