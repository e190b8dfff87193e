import { createHash, hash } from 'node:crypto';
import { sha256 } from '../../core/hash.ts';
import type { Skill, SkillFile } from '../../skill/types.ts';

// The other installers order paths by the rules of a language, so these must too.
function inTheirOrder(files: readonly SkillFile[]): SkillFile[] {
  return files.toSorted((first, second) => first.path.localeCompare(second.path));
}

/** What the `skills` CLI keeps as `computedHash`. */
function skillsHash(files: readonly SkillFile[]): string {
  const digest = createHash('sha256');
  for (const { path, bytes } of inTheirOrder(files)) {
    if (!/(?:^|\/)(?:node_modules|__pycache__)\//.test(path)) digest.update(path).update(bytes);
  }
  return digest.digest('hex');
}

/** What `clawhub` keeps as `fingerprint`. */
export function clawhubFingerprint({ files }: Skill): string {
  const counted = inTheirOrder(files).filter(({ path }) => !/(?:^|\/)(?:\.|node_modules\/|__pycache__\/)/.test(path));
  return sha256(counted.map((file) => `${file.path}:${file.sha256}`).join('\n'));
}

function gitObject(type: 'blob' | 'tree', content: Buffer): Buffer {
  return hash('sha1', Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]), 'buffer');
}

function gitTree(files: readonly SkillFile[], prefix: string): Buffer {
  // A folder's name keeps its slash, because git sorts it so.
  const children = new Map<string, SkillFile[]>();
  for (const file of files) {
    const [name = ''] = /^[^/]*\/?/.exec(file.path.slice(prefix.length)) ?? [];
    if (!children.has(name)) children.set(name, []);
    children.get(name)?.push(file);
  }
  const rows = [...children]
    .sort(([first], [second]) => Buffer.compare(Buffer.from(first), Buffer.from(second)))
    .flatMap(([name, inside]) => {
      if (name.endsWith('/')) return [Buffer.from(`40000 ${name.slice(0, -1)}\0`), gitTree(inside, prefix + name)];
      const { executable, bytes } = inside[0] as SkillFile;
      return [Buffer.from(`${executable ? 100755 : 100644} ${name}\0`), gitObject('blob', bytes)];
    });
  return gitObject('tree', Buffer.concat(rows));
}

/** The id that git gives the folder, which `skills` keeps for GitHub sources. */
function gitTreeId(files: readonly SkillFile[]): string {
  return gitTree(
    files.filter(({ path }) => !path.includes('__pycache__/')),
    '',
  ).toString('hex');
}

/** What versions of the `skills` CLI hash and then leave out of their copy. */
const NOT_COPIED = /(?:^|\/)(?:metadata\.json$|README\.md$|_)/;

/** Whether a copy has either hash of the `skills` CLI, once the source's files that were not copied are put back. */
export function hasSkillsHash(copy: Skill, upstream: Skill, recorded: string): boolean {
  const present = new Set(copy.files.map(({ path }) => path));
  const dropped = upstream.files.filter(({ path }) => NOT_COPIED.test(path) && !present.has(path));
  const hashOf = recorded.length === 40 ? gitTreeId : skillsHash;
  return [copy.files, [...copy.files, ...dropped]].some((files) => hashOf(files) === recorded);
}
