import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';
import { packagePath } from '../src/core/paths.ts';

/**
 * Evaluates each `*.static.ts` module, so that our YAML is read and checked once, at build time. Its default export goes
 * to a file in dist/data, as JSON or as the bytes that it is.
 */
export const staticData: Plugin = {
  name: 'static-data',
  setup(build) {
    build.onLoad({ filter: /\.static\.ts$/ }, async ({ path }) => {
      const { default: value } = await import(pathToFileURL(path).href);
      const binary = Buffer.isBuffer(value);
      const file = `data/${basename(path, '.static.ts')}.${binary ? 'bin' : 'json'}`;
      writeFileSync(packagePath('dist', file), binary ? value : JSON.stringify(value));
      const bytes = `require('node:fs').readFileSync(import.meta.dirname + '/${file}')`;
      return { contents: `export default ${binary ? bytes : `/* @__PURE__ */ (() => JSON.parse(${bytes}))()`};` };
    });
  },
};

/** Large packages that few runs need. Each has a bundle in dist/packages, which is not even read until then. */
export const SEPARATE_PACKAGES = ['@babel/parser', 'ajv', 'openai', 'tldts', 'undici', 'yaml'];

export function bundleNameOf(name: string): string {
  return `packages/${name.replace('/', '+')}`;
}

export const separatePackages: Plugin = {
  name: 'separate-packages',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${SEPARATE_PACKAGES.join('|')})$`) }, ({ path }) => ({
      path: `./${bundleNameOf(path)}.cjs`,
      external: true,
      sideEffects: false,
    }));
  },
};

/** js-yaml loads a JavaScript parser for `!!js/function`, a tag that we never allow. */
export const withoutEsprima: Plugin = {
  name: 'without-esprima',
  setup(build) {
    build.onLoad({ filter: /js-yaml.type.js.function\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace("_require('esprima')", 'undefined'),
    }));
  },
};

/** Lists `src/commands/` as the module `virtual:commands`: `hook/status.ts` is the command `hook status`. */
export const commandList: Plugin = {
  name: 'command-list',
  setup(build) {
    build.onResolve({ filter: /^virtual:commands$/ }, ({ path }) => ({ path, namespace: 'commands' }));
    build.onLoad({ filter: /./, namespace: 'commands' }, () => {
      const folder = packagePath('src/commands');
      const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
      const idOf = (file: string): string => file.replace(/([\\/]index)?\.ts$/, '').replace(/[\\/]/g, ':');
      const imports = files.map((file, at) => `import command${at} from ${JSON.stringify(join(folder, file))};`);
      const entries = files.map((file, at) => `${JSON.stringify(idOf(file))}: command${at}`);
      return { contents: `${imports.join('\n')}\nexport default { ${entries.join(', ')} };`, resolveDir: folder };
    });
  },
};

/** Ink imports React's developer tools, which it uses only under DEV=true. */
export const withoutDevtools: Plugin = {
  name: 'without-devtools',
  setup(build) {
    build.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    build.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'export default {};' }));
  },
};

/** esbuild splits only ES modules, so the hook's lazy import of the shell follower is pointed at its own bundle. */
export const separateShellFollower: Plugin = {
  name: 'separate-shell-follower',
  setup(build) {
    build.onResolve({ filter: /shell\/follow\.ts$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { path: './hook-shell.cjs', external: true } : undefined,
    );
  },
};
