import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import { packagePath } from '../src/core/paths.ts';
import { commandList, separateShellFollower, staticData, withoutDevtools } from './build-plugins.ts';

const dist = packagePath('dist');
const entryFolder = packagePath('src/entries');

const shared = {
  absWorkingDir: packagePath(),
  outdir: dist,
  bundle: true,
  platform: 'node',
  target: 'node20',
  minify: !process.env.SKILLGUARD_DEBUG_BUILD,
  mainFields: ['module', 'main'],
  external: ['re2', 'better-sqlite3', 'typescript'],
  plugins: [staticData, commandList, withoutDevtools],
  legalComments: 'none',
  logLevel: 'warning',
  metafile: true,
} satisfies BuildOptions;

/** The licence of every package that went into a bundle. */
function notices(metafiles: readonly Metafile[]): string {
  // The Python grammar is inlined as data, so it is no input of a bundle.
  const inputs = ['node_modules/@vscode/tree-sitter-wasm', ...metafiles.flatMap(({ inputs }) => Object.keys(inputs))];
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders]
    .sort()
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(packagePath(folder, 'package.json'), 'utf8'));
      const file = readdirSync(packagePath(folder)).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name} ${version} (${license})\n\n${file ? readFileSync(packagePath(folder, file), 'utf8') : ''}`;
    })
    .join(`\n${'-'.repeat(80)}\n`);
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

const hookEntries = ['hook.ts', 'hook-shell.ts'].map((name) => join(entryFolder, name));
const entries = readdirSync(entryFolder).map((name) => join(entryFolder, name));
const results = await Promise.all([
  // Split, so that each command loads only the parsers and screens that it reaches.
  build({
    ...shared,
    entryPoints: entries.filter((entry) => !hookEntries.includes(entry)),
    format: 'esm',
    splitting: true,
    outExtension: { '.js': '.mjs' },
    banner: {
      js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
    },
    define: {
      'process.env.NODE_ENV': '"production"',
      __filename: 'import.meta.filename',
      __dirname: 'import.meta.dirname',
    },
  }),
  // CommonJS starts sooner than the module loader does.
  build({
    ...shared,
    entryPoints: hookEntries,
    plugins: [...shared.plugins, separateShellFollower],
    supported: { 'dynamic-import': false },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    define: { 'import.meta.dirname': '__dirname', 'import.meta.filename': '__filename' },
  }),
]);

writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), notices(results.map(({ metafile }) => metafile)));
