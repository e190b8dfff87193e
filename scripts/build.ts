import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import { packagePath } from '../src/core/paths.ts';
import {
  bundleNameOf,
  commandList,
  SEPARATE_PACKAGES,
  separatePackages,
  separateShellFollower,
  staticData,
  withoutDevtools,
  withoutEsprima,
} from './build-plugins.ts';

const dist = packagePath('dist');

const shared = {
  absWorkingDir: packagePath(),
  outdir: dist,
  bundle: true,
  platform: 'node',
  target: 'node20',
  minify: !process.env.SKILLGUARD_DEBUG_BUILD,
  mainFields: ['module', 'main'],
  external: ['re2', 'better-sqlite3', 'typescript'],
  plugins: [staticData, commandList, separatePackages, withoutDevtools, withoutEsprima],
  legalComments: 'none',
  logLevel: 'warning',
  metafile: true,
} satisfies BuildOptions;

/** CommonJS starts sooner than the module loader does. A module behind an `import()` still runs only when it is reached. */
const commonJs = {
  ...shared,
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  supported: { 'dynamic-import': false },
  // Its ES module needs import.meta.url.
  alias: { 'web-tree-sitter': createRequire(import.meta.url).resolve('web-tree-sitter') },
  define: { 'import.meta.dirname': '__dirname', 'import.meta.filename': '__filename' },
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

function entries(...names: string[]): string[] {
  return names.map((name) => packagePath(`src/entries/${name}.ts`));
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(join(dist, 'data'), { recursive: true });

const results = await Promise.all([
  build({
    ...commonJs,
    entryPoints: entries('cli', 'hook-gate', 'hook-shell', 'label-worker', 'write-worker', 'action'),
  }),
  build({ ...commonJs, entryPoints: entries('hook'), plugins: [...shared.plugins, separateShellFollower] }),
  build({
    ...commonJs,
    entryPoints: SEPARATE_PACKAGES.map((name) => ({ in: name, out: bundleNameOf(name) })),
    plugins: [],
  }),
  build({
    ...shared,
    entryPoints: [...entries('library'), { in: packagePath('src/ui/frame.tsx'), out: 'frame' }],
    format: 'esm',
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
]);

writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), notices(results.map(({ metafile }) => metafile)));
execFileSync(process.execPath, ['--import', 'tsx', 'scripts/bytecode.ts'], { cwd: packagePath(), stdio: 'pipe' });
