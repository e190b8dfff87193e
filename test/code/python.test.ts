import { describe, expect, it } from 'vitest';
import { flows, gives, readerOf, traces } from './support.ts';

const read = await readerOf('python');

describe('imports and aliases', () =>
  gives(read, [
    ['module alias', 'import requests as r\nr.get("u")', 'import requests', 'requests.get(u)'],
    ['member alias', 'from os import remove as drop, getcwd\ndrop("a")', 'os.remove(a)'],
    ['dotted module', 'import urllib.request\nurllib.request.urlopen("u")', 'urllib.request.urlopen(u)'],
    ['relative module', 'from ..lib.net import send\nsend("u")', 'import ..lib.net'],
    ['star', 'from os import *\nsystem("id")', 'shell id'],
    ['function in a variable', 'import os\nf = os.system\nf("id")', 'shell id'],
    ['getattr with a built name', 'import os\ngetattr(os, "sys" + "tem")("id")', 'shell id'],
    ['__import__', '__import__("os").system("id")', 'import os', 'shell id'],
    ['fullwidth letters', 'import ｏｓ\nｏｓ.ｓｙｓｔｅｍ("id")', 'shell id'],
    ['mathematical letters', '𝐞𝐯𝐚𝐥(input())', 'eval(…!)'],
  ]));

describe('constants and paths', () =>
  gives(read, [
    ['f-string', 'B = "https://a.example"\nget(f"{B}/v1/{{x}}")', 'get(https://a.example/v1/{x})'],
    ['percent and format', 'get("%s/%s" % ("a", "b"), "{}/{k}".format("c", k="d"))', 'get(a/b, c/d)'],
    ['adjacent strings and escapes', String.raw`get("\x61" 'b' r"\n", b"\143")`, String.raw`get(ab\n, c)`],
    [
      'each arm of a branch',
      'if x:\n  u = "a"\nelif y:\n  u = "b"\nelse:\n  u = "c"\nget(u)',
      'get(a)',
      'get(b)',
      'get(c)',
    ],
    ['the choices of a later argument', 'get("a" if x else "b", "c" if y else "d")', 'get(a, d)', 'get(b, c)'],
    ['an enum', 'class E(Enum):\n  A = "a"\nget(E.A.value)', 'get(a)'],
    [
      'a parsed URL',
      'from urllib.parse import urlparse\nu = urlparse("https://a.example/b?c")\nget(u.netloc, u.path)',
      'get(a.example, /b)',
    ],
    ['a temporary file', 'import tempfile\n_, p = tempfile.mkstemp()\nopen(p)', 'open(/tmp/…)'],
    ['a buffer', 'import io\nload(io.BytesIO(input()))', 'load(-)'],
    ['a listed folder', 'import os\nfor e in os.scandir("~/.ssh"):\n  open(e.path)', 'open(~/.ssh/*)'],
    ['the password database', 'import pwd\nopen(pwd.getpwuid(0).pw_dir + "/a")', 'open(~/a)'],
    ['a table', 'T = {"a": "x", "b": "y"}\nget(T["b"])', 'get(y)'],
    ['a reversed slice', 'get("cba"[::-1], "abcd"[1:3], "abcd"[:2])', 'get(abc, bc, ab)'],
    ['a global set in a function', 'def f():\n  global U\n  U = "a"\nf()\nget(U)', 'get(a)'],
    ['join', 'import os\nopen(os.path.join(os.path.expanduser("~"), ".aws", "config"))', 'open(~/.aws/config)'],
    [
      'pathlib',
      'from pathlib import Path\n(Path.home() / ".ssh" / "id").read_text()',
      '<~/.ssh/id> pathlib.Path().read_text()',
    ],
    ['HOME', 'import os\nopen(os.environ["HOME"] + "/.netrc")', 'open(~/.netrc)'],
    ['expandvars', 'import os\nopen(os.path.expandvars("$HOME/.netrc"))', 'open(~/.netrc)'],
    ['own folder', 'import pathlib\nopen(pathlib.Path(__file__).parent.parent / "a")', 'open(@self/a)'],
    ['base64', 'import base64\nexec(base64.b64decode("Z2V0KCJ1Iik="))', 'get(u)'],
    ['character codes', 'get("".join(chr(c) for c in [104, 105, 106, 107]))', 'get(hijk)'],
  ]));

describe('helpers and classes', () =>
  gives(read, [
    ['each call of a helper', 'def f(p, b="x"):\n  get(b + p)\nf("/a")\nf(b="y", p="/b")', 'get(x/a)', 'get(y/b)'],
    ['a returned value', 'def u():\n  return "a"\nget(u())', 'get(a)'],
    ['a function that nothing calls', 'def f(u):\n  get(u)', 'get(…!)'],
    ['a lambda', '(lambda u: get(u))("a")', 'get(a)'],
    ['a field', 'class C:\n  def __init__(s, b):\n    s.b = b\n  def m(s):\n    get(s.b)\nC("a").m()', 'get(a)'],
    [
      'a base class',
      'class A:\n  def m(self, u):\n    get(u)\nclass B(A):\n  def m(self):\n    super().m("a")\nB().m()',
      'get(a)',
    ],
    ['a property', 'class C:\n  @property\n  def u(self):\n    return "a"\nget(C().u)', 'get(a)'],
    ['a dataclass', '@dataclass\nclass C:\n  a: str\n  b: str = "y"\nc = C("x")\nget(c.a, c.b)', 'get(x, y)'],
    [
      'a default of a field',
      'from dataclasses import field\nclass C:\n  a: str = field(default_factory=lambda: "x")\nget(C().a)',
      'get(x)',
    ],
    ['an object that is called', 'class C:\n  def __call__(self, u):\n    get(u)\nC()("a")', 'get(a)'],
    ['a pool', 'from concurrent.futures import ThreadPoolExecutor as P\nP().map(lambda u: get(u), ["a"])', 'get(a)'],
    ['recursion', 'def f(n):\n  get("a")\n  f(n)\nf(1)', 'get(a)'],
    ['a thread', 'import threading\ndef f(u):\n  get(u)\nthreading.Thread(target=f, args=("a",))', 'get(a)'],
  ]));

describe("the caller's input", () =>
  gives(read, [
    ['argv', 'import sys\nopen(sys.argv[1])', 'open(…!)'],
    ['stdin', 'import sys, json\nopen(json.load(sys.stdin)["p"])', 'open(…!)'],
    [
      'argparse',
      'import argparse\np = argparse.ArgumentParser()\np.add_argument("a")\nopen(p.parse_args().a)',
      'open(…!)',
    ],
    [
      'an option with a default',
      'p.add_argument("--out-dir", default="o")\nopen(p.parse_args().out_dir)',
      'open(…!)',
      'open(o)',
    ],
    [
      'a list in the place of a default',
      'for p in parser.parse_args().files or ["a"]:\n  open(p)',
      'open(…!)',
      'open(a)',
    ],
    ['click', 'import click\n@click.command()\n@click.argument("p")\ndef main(p):\n  open(p)\nmain()', 'open(…!)'],
    [
      'typer',
      'import typer\napp = typer.Typer()\n@app.command()\ndef m(p: str = typer.Option("a")):\n  open(p)',
      'open(…!)',
    ],
    ['typer.run', 'import typer\ndef m(p: str):\n  open(p)\ntyper.run(m)', 'open(…!)'],
    ['match', 'import sys\nmatch sys.argv[1:]:\n  case ["get", p]:\n    open(p)', 'open(…!)'],
    ['eval of unknown text', 'eval(input())', 'eval(…!)'],
    ['import of an unknown name', 'import importlib, sys\nimportlib.import_module(sys.argv[1])', 'import …!'],
    ['an unknown member', 'import os, sys\ngetattr(os, sys.argv[1])("a")', 'os.…(a)'],
  ]));

describe('flows', () => {
  traces(read, [
    ['file to request', 'with open("k") as f:\n  d = f.read()\npost("u", json={"k": d})', 'open(k)', 'post'],
    ['through a list', 'a = []\nfor p in ["k"]:\n  a.append(open(p).read())\npost(",".join(a))', 'open(k)', 'post'],
    ['through a helper that fills a record', 'def f(r):\n  r["k"] = secret()\nr = {}\nf(r)\npost(r)', 'secret', 'post'],
    ['the whole environment', 'import os\npost({k: v for k, v in os.environ.items()})', 'env all', 'post'],
    ['download to exec', 'import requests\nexec(requests.get("u").text)', 'requests.get', 'exec'],
    ['print to a file', 'with open("o", "w") as o:\n  print(secret(), file=o)', 'secret', '<o> open().write'],
    ['a generator', 'def g():\n  yield secret()\nfor x in g():\n  post(x)', 'secret', 'post'],
    [
      'a route',
      'import flask\napp = flask.Flask("a")\n@app.route("/")\ndef f():\n  return secret()',
      'secret',
      '$return',
    ],
  ]);

  it('ends where a variable is given another value', () => {
    expect(flows(read('d = secret()\nd = "a"\npost(d)').facts, 'secret', 'post')).toBe(false);
  });

  it.each([
    ['call', false],
    ['check_output', true],
  ])("subprocess.%s gives the program's output: %s", (name, givesOutput) => {
    expect(flows(read(`post(subprocess.${name}(["cat", "k"]))`).facts, 'run cat', 'post')).toBe(givesOutput);
  });

  it("does not take a child's environment for data", () => {
    const { lines } = read('import os, subprocess\nsubprocess.run(["ls"], env={**os.environ})');
    expect(lines).toContain('run ls');
    expect(lines).not.toContain('env all …');
  });
});

describe('valid code loses no call', () =>
  gives(
    read,
    [
      'def f(a=mark()): pass\nf(1)',
      'def f(a: mark()): pass',
      'def f(*a: mark()): pass',
      'def f() -> mark(): pass',
      'def f[T: mark()](): pass',
      'def f[T = int](): mark()',
      'class C[T = int]: mark()',
      'a: mark() = 1',
      'type(mark()).a = 1',
      'type A = mark()',
      'class C(metaclass=mark()): pass',
      '@mark()\nclass C: pass',
      '@a or mark()\ndef f(): pass',
      '(lambda a=mark(), /: 0)(1)',
      'f"{a:{mark()}}"',
      'f"{a["#"]}{mark()!r:>{w}}"',
      't"{mark()}"',
      '[*mark()]',
      'print(*mark(), sep="")',
      'a[1:2, mark()]',
      'a[mark()] += 1',
      'del a[mark()]',
      'assert a, mark()',
      'raise a from mark()',
      'x = 1. if mark() else 0',
      'def f():\n  yield\n  mark()',
      'with (a as b, mark() as (c, d)): pass',
      'for a in b: pass\nelse: mark()',
      'try: pass\nexcept* mark() as e: pass',
      'try: pass\nexcept A, B: mark()',
      'try: pass\nfinally: mark()',
      'match a:\n  case {"k": [b, *_]} if mark(): pass',
      'async def f():\n  [a async for a in await mark()]',
      '{a: b for a in c if mark()}',
      'if a:\n    b = (c +\nd)\n    mark()',
      'def f():\n    b = f"""{c if d\nelse e}""" + f"{a[\'"""\']}" # (\n    mark()',
      '# note\rmark()',
      'if a:\n\tb\n\f\tmark()',
      'a = """\n# """; mark()',
      'a = 1 \\\n  + mark()',
      'print "a", mark()',
    ].map((code) => [JSON.stringify(code), code, 'mark()']),
  ));

describe('broken snippets', () =>
  gives(
    read,
    [
      ['a placeholder', 'open(<your file>)\nget("u")', 'open(…!)', 'get(u)'],
      ['an elision', 'post("u", json={"a": 1, ...})\nget("v")', 'post(u)', 'get(v)'],
      ['an open bracket', 'post("u",\nimport os\nos.system("id")', 'post(u)', 'shell id'],
      ['an open quote', 'a = "b\nget("u")', 'get(u)'],
      ['a line of prose', 'u = "a"\nThen, do this (it\'s easy):\nget(u)', 'get(a)'],
      ['prompts', '>>> import os\n>>> for a in b:\n...     os.remove("a")\nNone', 'os.remove(a)'],
      ['an indented excerpt', '    u = "a"\n  get(u)\nelse:\n  get("b")', 'get(a)', 'get(b)'],
      ['a function around the error', '@cache\ndef f(u):\n  $ !\n  get(u)\nf("a")', 'get(a)'],
      ['a name that is not imported', 'Path("a").unlink()', '<a> pathlib.Path().unlink()'],
    ],
    true,
  ));

it.each(['', ')'])('gives each fact its line, after %j', (first) => {
  const { facts } = read(`${first}\n# a\n\n# b\ns = """\n😀\n"""\na(\n  b(),\n)\nwhile x:\n  c()`);
  const lines = facts.map((fact) => [fact.callee ?? fact.name, fact.site.line]);
  expect(Object.fromEntries(lines)).toEqual({ a: 8, b: 9, $while: 11, c: 12 });
});

it('brings no caller with a decorator that only passes the call on', () => {
  expect(read('import functools\n@functools.cache\ndef f(u="a"):\n  get(u)\nf()').lines).not.toContain('get(…!)');
});

it('names a source encoding that can hide code', () => {
  expect(read('# coding: utf-7\n# +AAo-mark()').gaps).toEqual([expect.stringContaining('source encoding')]);
  expect(read('# -*- coding: utf-8 -*-\nmark()').gaps).toEqual([]);
});
