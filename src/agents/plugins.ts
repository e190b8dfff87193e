import { join, resolve } from 'node:path';
import type { Root } from './agent.ts';
import { readConfig } from './config.ts';
import { textAt, textsAt } from './values.ts';

/** The skills folders of a plugin: the usual one, and any that its manifest or its marketplace listing names. */
export function pluginRoots(
  folder: string,
  manifests: readonly string[],
  name: string,
  notices: string[],
  listing?: unknown,
): Root[] {
  const manifest = manifests.map((path) => readConfig(join(folder, path), notices)).find(Boolean);
  const shared = { scope: 'plugin', plugin: textAt(manifest, 'name') ?? name } as const;
  const named = (key: string): string[] => [key, ...textsAt(manifest, key), ...textsAt(listing, key)];
  return [
    ...named('skills').map((path): Root => ({ ...shared, path: resolve(folder, path), self: true })),
    ...named('commands').map(
      (path): Root => ({ ...shared, path: resolve(folder, path), self: true, files: 'all', depth: 6 }),
    ),
    { ...shared, path: folder, self: true, depth: 0 },
  ];
}
