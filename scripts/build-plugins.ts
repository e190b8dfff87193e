import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';
import { packagePath } from '../src/core/paths.ts';

/** Replaces each `*.static.ts` module by its default export, so that our YAML is read and checked once, at build time. */
export const staticData: Plugin = {
  name: 'static-data',
  setup(build) {
    build.onLoad({ filter: /\.static\.ts$/ }, async ({ path }) => {
      const { default: value } = await import(pathToFileURL(path).href);
      return { contents: `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))});` };
    });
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
