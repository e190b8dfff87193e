import type { Language } from './types.ts';

function table(names: Partial<Record<Language, string>>): ReadonlyMap<string, Language> {
  return new Map(
    Object.entries(names).flatMap(([language, list]) =>
      list.split(' ').map((name): [string, Language] => [name, language as Language]),
    ),
  );
}

const EXTENSIONS = table({
  markdown: 'md markdown mdx mdc mdown prompt',
  shell: 'sh bash zsh ksh fish command bats envrc bashrc zshrc profile bash_profile',
  python: 'py pyw pyi pth',
  javascript: 'js mjs cjs jsx jxa gs',
  typescript: 'ts mts cts tsx',
  powershell: 'ps1 psm1 psd1',
  'other-code':
    'rb pl pm php bat cmd go rs lua swift java kt kts cs c cc cpp m mm r vbs applescript ahk groovy dart ex exs tcl exp awk nu',
  json: 'json jsonc json5 jsonl ndjson ipynb',
  yaml: 'yaml yml',
  toml: 'toml',
  html: 'html htm xhtml svg vue svelte hta',
  text: 'txt text rst adoc csv tsv xml xsd css scss sql ini cfg conf env log lock tex',
});

const INTERPRETERS = table({
  shell: 'sh bash zsh ksh dash ash fish',
  python: 'python pythonw py pypy ipython uv',
  javascript: 'node nodejs zx',
  typescript: 'tsx ts-node bun deno',
  powershell: 'pwsh powershell',
  'other-code': 'ruby perl php lua rscript osascript swift expect tclsh groovy',
});

const CODE = new Set<Language | undefined>(['shell', 'python', 'javascript', 'typescript', 'powershell', 'other-code']);

export function isCode(language: Language | undefined): boolean {
  return CODE.has(language);
}

/** Lower case, without the dot; empty when the name has none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}

export function languageOfExtension(extension: string): Language | undefined {
  return EXTENSIONS.get(extension);
}

/** Lower case, without folder, version or `.exe`: `/usr/bin/Python3.12` is `python`. */
export function programName(path: string): string {
  const name = path
    .slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
    .toLowerCase()
    .replace(/\.exe$/, '');
  const versioned = /^(python|pypy|pip|ruby|perl|php|lua|node|tclsh)[\d.]+$/.exec(name);
  if (versioned?.[1]) return versioned[1];
  const at = name.indexOf('@', 1);
  return at < 0 ? name : name.slice(0, at);
}

/** The language that this program runs. */
export function languageOfInterpreter(program: string): Language | undefined {
  return INTERPRETERS.get(program);
}

/** The language that a `#!` line names. */
export function languageOfShebang(head: string): Language | undefined {
  if (!head.startsWith('#!')) return undefined;
  const words = (head.slice(2, 256).split('\n', 1)[0] ?? '').trim().split(/\s+/);
  return words.map((word) => languageOfInterpreter(programName(word))).find(Boolean) ?? 'other-code';
}
