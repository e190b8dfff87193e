import { describe, expect, it } from 'vitest';
import { gives, readerOf, traces } from './support.ts';

const read = await readerOf('javascript');

describe('imports and aliases', () =>
  gives(read, [
    ['require', 'const { execSync: run } = require("node:child_process"); run("id")', 'shell id'],
    ['default import', 'import f from "fs"; f.rmSync("a")', 'import fs', 'fs.rmSync(a)'],
    ['namespace import', 'import * as f from "fs/promises"; f.rm("a")', 'fs.promises.rm(a)'],
    ['dynamic import', 'const { rm } = await import("fs"); rm("a")', 'fs.rm(a)'],
    ['createRequire', 'import m from "module"; m.createRequire(u)("fs").rm("a")', 'fs.rm(a)'],
    ['promisify', 'require("util").promisify(require("child_process").exec)("id")', 'shell id'],
    ['a built member', 'globalThis["fe" + "tch"]("u")', 'fetch(u)'],
    ['Reflect', 'Reflect.apply(Reflect.get(globalThis, "fetch"), null, ["u"])', 'fetch(u)'],
    ['the constructor of a constructor', `[].constructor.constructor("fetch('u')")()`, 'fetch(u)'],
    ['an escaped name', String.raw`f\u0065tch("u")`, 'fetch(u)'],
    [
      'indirect calls',
      '(0, fetch)("a"); fetch.call(null, "b"); fetch.bind(null, "c")()',
      'fetch(a)',
      'fetch(b)',
      'fetch(c)',
    ],
  ]));

describe('constants and paths', () =>
  gives(read, [
    ['a template', `const B = "a"; fetch(\`\${B}/v1\`)`, 'fetch(a/v1)'],
    ['a default', 'fetch(process.env.U || "a")', 'env read U', 'fetch(a)'],
    ['URL', 'fetch(new URL("/b", "https://a.example"))', 'fetch(https://a.example/b)'],
    ['homedir', 'read(require("path").join(require("os").homedir(), ".ssh", "id"))', 'read(~/.ssh/id)'],
    ['HOME', 'read((process.env.HOME || process.env.USERPROFILE) + "/.npmrc")', 'read(~/.npmrc)'],
    [
      'own folder',
      'read(path.resolve(__dirname, "..", "a"), new URL("b", import.meta.url))',
      'read(@self/a, @self/scripts/b)',
    ],
    ['base64', 'eval(Buffer.from("ZmV0Y2goInUiKQ==", "base64").toString())', 'fetch(u)'],
    [
      'a URL taken apart',
      'const u = new URL("https://a.example/b"); https.get({ hostname: u.hostname, path: u.pathname })',
      'https.get(https://a.example/b, …)',
    ],
    ['bytes', 'fetch(new TextDecoder().decode(new Uint8Array([104, 105])))', 'fetch(hi)'],
    ['a block scope', 'const u = "a"; { const u = "b"; } fetch(u)', 'fetch(a)'],
    ['a request in pieces', 'https.get({ host: "a.example", path: "/b" })', 'https.get(https://a.example/b, …)'],
  ]));

describe('helpers and classes', () =>
  gives(read, [
    ['a hoisted helper', 'f("a"); f("b"); function f(u) { fetch(u) }', 'fetch(a)', 'fetch(b)'],
    ['destructured options', 'const f = ({ u = "a" } = {}) => fetch(u); f({ u: "b" })', 'fetch(b)'],
    ['a private field', 'class C { #u = "a"; m() { fetch(this.#u) } } new C().m()', 'fetch(a)'],
    [
      'a base class',
      'class A { constructor(u) { fetch(u) } } class B extends A { constructor() { super("a") } } new B()',
      'fetch(a)',
    ],
    ['a table of commands', 'const t = { a() { fetch("a") } }; t[process.argv[2]]()', 'fetch(a)'],
    ['a default that calls', 'function f(a = mark()) {} f()', 'mark()'],
    ['an endless loop', 'for (;;) mark()', '$while', 'mark()'],
  ]));

describe("the caller's input", () =>
  gives(read, [
    ['argv', 'const [, , u] = process.argv; fetch(u)', 'fetch(…!)'],
    ['commander', 'require("commander").program.command("a <u>").action((u) => fetch(u))', 'fetch(…!)'],
    ['parseArgs', 'fetch(require("util").parseArgs({}).values.u)', 'fetch(…!)'],
    ['stdin', 'process.stdin.on("data", (u) => fetch(u))', 'fetch(…!)'],
    ['stdin as a file', 'fetch(JSON.parse(require("fs").readFileSync(0, "utf8")).u)', 'fetch(…!)'],
    ['an export', 'export function get(u) { return fetch(u) }', 'fetch(…!)'],
    ['eval of unknown text', 'new Function(process.argv[2])()', 'Function(…!)'],
    ['import of an unknown name', 'import(process.argv[2])', 'import …!'],
  ]));

describe('flows', () =>
  traces(read, [
    ['file to request', 'fetch("u", { body: JSON.stringify({ k: fs.readFileSync("k") }) })', 'readFileSync', 'fetch'],
    ['a callback', 'fs.readFile("k", (error, data) => fetch("u", { body: data }))', 'readFile', 'fetch'],
    ['a promise', 'fetch("u").then((r) => r.text()).then(eval)', 'fetch', 'eval'],
    ['a stream', 'fs.createReadStream("k").pipe(net.connect(1, "h"))', 'createReadStream', 'net.connect().write'],
    ['the whole environment', 'fetch("u", { body: JSON.stringify(process.env) })', 'env all', 'fetch'],
    [
      'chunks of a response',
      'const get = () => new Promise((done) => https.get("u", (r) => { let s = ""; r.on("data", (c) => (s += c)); r.on("end", () => done(s)) })); eval(await get())',
      'https.get',
      'eval',
    ],
  ]));

describe('TypeScript', async () =>
  gives(await readerOf('typescript'), [
    ['casts', 'const u = <string>"a" as string satisfies string; fetch(u!)', 'fetch(a)'],
    ['an enum', 'enum E { A = "a" } fetch(E.A)', 'fetch(a)'],
    [
      'a parameter property',
      'class C { constructor(private u: string) {} m() { fetch(this.u) } } new C("a").m()',
      'fetch(a)',
    ],
    ['import equals', 'import f = require("fs"); f.rm("a")', 'fs.rm(a)'],
    ['a namespace', 'namespace N { mark() }', 'mark()'],
    ['a decorated class', '@mark() class C { @other() field = 1 }', 'mark()', 'other()'],
    ['JSX', 'const a = <b c={mark()} />', 'mark()'],
  ]));

describe('broken snippets', () =>
  gives(
    read,
    [
      ['an elision', 'fetch("u", { ... });\nmark()', 'fetch(u, …!)', 'mark()'],
      ['a placeholder', 'fetch(<your url>);', 'fetch(…!)'],
      ['an open bracket', 'function f() {\n  fetch("u"', 'fetch(u)'],
      ['a line of prose', 'const u = "a";\nand then do this:\nfetch(u)', 'fetch(a)'],
      ['a name that is not imported', 'execSync("id")', 'shell id'],
    ],
    true,
  ));

it("does not take an option that is left out for the caller's", () => {
  expect(read('function f({ a, b }) { run(a || "x", b) } f({ b: process.argv[2] })').lines).toEqual(['run(x, …!)']);
});

it('reads one variable from an environment that an option may replace', () => {
  const { lines } = read('export function f(options) { const env = options.env || process.env; use(env.KEY) }');
  expect(lines).toEqual(['env read KEY', 'use(…)']);
});

it('gives a call in a chain its own line', () => {
  expect(read('a()\n  .b()\n  .c()').facts.map(({ site }) => site.line)).toEqual([1, 2, 3]);
});
