import { basename, dirname } from 'node:path';
import { sha256 } from '../core/hash.ts';
import { asLanguage, type RawFile, toSkillFile } from './file.ts';
import { readFrontmatter } from './frontmatter.ts';
import { linkResolver, type RawLink } from './links.ts';
import type { Gap, Skill, SkillFile } from './types.ts';
import { isEntryName } from './walk.ts';

export function byPath(first: { readonly path: string }, second: { readonly path: string }): number {
  return first.path < second.path ? -1 : Number(first.path > second.path);
}

function textField(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

/** The name of the folder, or of the Markdown file of a single-file skill. */
function nameOnDisk(path: string, singleFile: boolean): string {
  if (!singleFile) return basename(path);
  return isEntryName(basename(path)) ? basename(dirname(path)) : basename(path).replace(/\.md$/i, '');
}

/** The files and links are in path order. */
export function digestOf(files: readonly SkillFile[], links: readonly RawLink[], unread: readonly Gap[] = []): string {
  const contents = [
    files.map((file) => [file.path, file.sha256, file.executable]),
    links.map((link) => [link.path, link.target]),
    unread.map((gap) => [gap.file, gap.cause, gap.detail]),
  ];
  return `sha256:${sha256(JSON.stringify(contents))}`;
}

/**
 * Makes a skill of files that are already in memory. `path` is its folder, or the Markdown file of a single-file skill,
 * in which case the one file has that name.
 */
export function skillFromFiles(
  path: string,
  rawFiles: readonly RawFile[],
  rawLinks: readonly RawLink[] = [],
  unread: readonly Gap[] = [],
): Skill {
  const resolve = linkResolver(rawLinks);
  const links = rawLinks
    .map((link) => ({ path: link.path, target: link.target, escapes: resolve(link.path) === undefined }))
    .sort(byPath);
  const singleFile = rawFiles.length === 1 && rawFiles[0]?.path === basename(path) && /\.md$/i.test(path);
  // In path order `SKILL.md` comes before its other spellings.
  const entryName = singleFile
    ? basename(path)
    : [...rawFiles, ...links].sort(byPath).find((item) => isEntryName(item.path))?.path;
  const entryPath = entryName && resolve(entryName);

  const files = rawFiles
    .map(toSkillFile)
    .map((file) => (file.path === entryPath && file.language !== 'markdown' ? asLanguage(file, 'markdown') : file))
    .sort(byPath);
  const entry = files.find((file) => file.path === entryPath);
  const gaps = [...unread];
  if (!entry && !gaps.some((gap) => gap.file === '.' || isEntryName(gap.file))) {
    const detail = entryName ? 'it is a link to something that is not in the skill' : 'the skill has no such file';
    gaps.push({ file: entryName ?? 'SKILL.md', cause: 'unreadable', detail });
  }

  const frontmatter = readFrontmatter(entry?.text ?? '');
  const declaredName = textField(frontmatter.data.name);
  return {
    name: declaredName || nameOnDisk(path, singleFile),
    ...(declaredName && { declaredName }),
    description: textField(frontmatter.data.description),
    path,
    digest: digestOf(files, links, unread),
    ...(entry && { entry }),
    frontmatter,
    files,
    links,
    gaps,
  };
}
