import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { realPath } from '../../core/paths.ts';
import { decodeText } from '../../core/text.ts';
import { readSkill } from '../../skill/read.ts';
import { SOURCE_LIMITS } from '../../sources/limits.ts';
import { originOf } from '../../sources/origin.ts';
import type { Session } from '../../sources/types.ts';
import { type Content, type FileEffect, isKnown } from '../effects.ts';
import { holds } from '../watch.ts';
import { applyEdit } from './text-edits.ts';

export interface FileNode {
  readonly kind: 'file';
  readonly bytes: Buffer;
  readonly executable: boolean;
  /** The path or URL that it came from; absent for text that the agent wrote. */
  readonly origin?: string | undefined;
}

export type Node = FileNode | { readonly kind: 'link'; readonly target: string } | { readonly kind: 'unknown' };

/** Nodes by relative path with `/`. The empty path is the thing itself, when it is no folder. */
export type Tree = Map<string, Node>;

const UNKNOWN_NODE: Node = { kind: 'unknown' };

const only = (node: Node): Tree => new Map([['', node]]);

export const relativeTo = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, '/');

export function isUnder(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

export function subtree(tree: Tree, folder: string): Tree {
  const inner: Tree = new Map();
  for (const [path, node] of tree) {
    if (isUnder(folder, path)) inner.set(path.slice(folder.length + Number(folder !== '')), node);
    else if (node.kind !== 'file' && isUnder(path, folder)) inner.set('', UNKNOWN_NODE);
  }
  return inner;
}

function readDisk(path: string): Tree {
  if (!existsSync(path)) return new Map();
  const real = realPath(path);
  const { files, links, gaps } = readSkill(real);
  const isFolder = existsSync(`${real}/.`);
  const tree: Tree = new Map(links.map((link) => [link.path, { kind: 'link', target: link.target }]));
  for (const { path: name, bytes, executable } of files) {
    tree.set(isFolder ? name : '', { kind: 'file', bytes, executable, origin: isFolder ? join(real, name) : real });
  }
  // That a folder has no SKILL.md leaves nothing unread.
  const isUnread = gaps.some(({ file, cause }) => cause !== 'unreadable' || file.toLowerCase() !== 'skill.md');
  return isUnread ? tree.set(isFolder ? '\0' : '', UNKNOWN_NODE) : tree;
}

/** A link or a removal acts on the name itself; anything else goes through it. */
function placeOf({ kind, path }: FileEffect): string {
  return kind === 'link' || kind === 'remove' ? join(realPath(dirname(path)), basename(path)) : realPath(path);
}

/** The files as they would be after some effects. It reads the disk and fetches only what is asked about. */
export class Forecast {
  /** At real paths, each with the path as the command spelt it. */
  readonly effects: readonly (FileEffect & { readonly spelt: string })[];
  readonly #session: Session;

  constructor(effects: readonly FileEffect[], session: Session) {
    this.effects = effects.flatMap((effect, index) => {
      const path = placeOf(effect);
      // What is written to a link's target afterwards shows through the link too.
      const echoes = effects.slice(0, index).flatMap((link) => {
        const target = link.kind === 'link' && realPath(resolve(dirname(link.path), link.target));
        return target && holds(target, path) ? join(placeOf(link), path.slice(target.length)) : [];
      });
      return [path, ...echoes].map((place) => ({
        ...effect,
        path: place,
        spelt: place === path ? effect.path : place,
      }));
    });
    this.#session = session;
  }

  /** What would be at a real path, once the first `count` effects have happened. */
  async at(path: string, count: number = this.effects.length): Promise<Tree> {
    const tree = readDisk(path);
    for (const [index, effect] of this.effects.slice(0, count).entries()) {
      const isAbove = holds(effect.path, path);
      if (!isAbove && !holds(path, effect.path)) continue;
      const place = isAbove ? '' : relativeTo(path, effect.path);
      if (effect.kind === 'remove' || effect.kind === 'link') {
        for (const key of tree.keys()) if (isUnder(place, key)) tree.delete(key);
      }
      const placed =
        effect.kind === 'link' && !isAbove
          ? only({ kind: 'link', target: effect.target })
          : subtree(await this.placedBy(index), isAbove ? relativeTo(effect.path, path) : '');
      for (const [key, node] of placed) tree.set([place, key].filter(Boolean).join('/'), node);
    }
    return tree;
  }

  /** What one effect leaves at its own path. */
  placedBy(index: number): Promise<Tree> {
    return this.#session.once(`effect ${index}`, async (): Promise<Tree> => {
      const effect = this.effects[index];
      if (!effect || effect.kind === 'remove') return new Map();
      if (effect.kind === 'link')
        return this.#read({ kind: 'path', path: resolve(dirname(effect.path), effect.target) }, index);
      if (effect.kind === 'put' && effect.content.kind !== 'text') return this.#read(effect.content, index);

      const old = (await this.at(effect.path, index)).get('');
      const added = effect.kind === 'edit' ? undefined : (await this.#read(effect.content, index)).get('');
      const before = effect.kind === 'put' || !old ? Buffer.alloc(0) : old.kind === 'file' && old.bytes;
      if (!before || (effect.kind !== 'edit' && added?.kind !== 'file')) return only(UNKNOWN_NODE);
      const bytes =
        effect.kind === 'edit'
          ? Buffer.from(applyEdit(decodeText(before), effect.edit))
          : Buffer.concat([before, (added as FileNode).bytes]);
      return only({ kind: 'file', bytes, executable: old?.kind === 'file' && old.executable });
    });
  }

  async #read(content: Content, count: number): Promise<Tree> {
    switch (content.kind) {
      case 'text':
        return only({ kind: 'file', bytes: Buffer.from(content.text), executable: false });
      case 'path': {
        if (!isKnown(content.path)) return only(UNKNOWN_NODE);
        const tree = await this.at(realPath(content.path), count);
        // Some program that is not followed must be making it.
        return tree.size === 0 && !existsSync(content.path) ? only(UNKNOWN_NODE) : tree;
      }
      case 'url': {
        const { download } = await import('../../sources/http.ts');
        const { bytes } = await download(content.url, this.#session);
        return only({
          kind: 'file',
          bytes,
          executable: false,
          origin: originOf({ kind: 'download', location: content.url }),
        });
      }
      case 'repository':
        return this.#clone(content.url, content.ref);
      case 'archive':
        return this.#unpack((await this.#read(content.of, count)).get(''), content.strip);
      default:
        return only(UNKNOWN_NODE);
    }
  }

  async #clone(location: string, ref: string | undefined): Promise<Tree> {
    const { treeOfRepository } = await import('../../sources/git.ts');
    const source = { kind: 'git', location, ref } as const;
    const repository = await treeOfRepository(source, this.#session);
    const entries = repository.entries.filter(({ kind }) => kind !== 'submodule');
    const contents = await repository.read(entries);
    return new Map(
      entries.map(({ path, kind }, at): [string, Node] => {
        const bytes = contents[at] as Buffer;
        if (kind === 'link') return [path, { kind, target: String(bytes) }];
        return [
          path,
          { kind: 'file', bytes, executable: kind === 'executable', origin: originOf({ ...source, path }) },
        ];
      }),
    );
  }

  async #unpack(archive: Node | undefined, strip: number): Promise<Tree> {
    if (archive?.kind !== 'file') return only(UNKNOWN_NODE);
    const { readArchive } = await import('../../skill/archive.ts');
    const { archiveEntries: entries, unpackedBytes: bytes, downloadBytes: fileBytes } = SOURCE_LIMITS;
    const { files, links, problems } = await readArchive(archive.bytes, { entries, bytes, fileBytes });
    const tree: Tree = problems.length > 0 ? only(UNKNOWN_NODE) : new Map();
    const add = (path: string, node: Node): void => {
      const kept = path.split('/').slice(strip).join('/');
      if (kept) tree.set(kept, node);
    };
    for (const file of files)
      add(file.path, { ...file, kind: 'file', origin: archive.origin && `${archive.origin}/${file.path}` });
    for (const { path, target } of links) add(path, { kind: 'link', target });
    return tree;
  }
}
