import { basename, dirname } from 'node:path';
import { UserError } from '../core/errors.ts';
import { isWithin, realPath } from '../core/paths.ts';
import { type Found, findSkills } from '../skill/find.ts';
import { specName } from './head.ts';

interface Sources extends Found {
  /** The path is a skill, not a folder of skills. */
  readonly single: boolean;
}

/** Earlier outputs under the path are no sources, unless the path itself is in the output folder, which is a real path. */
export function findSources(path: string, out: string | undefined): Sources {
  const { skills, notices } = findSkills([path]);
  const start = realPath(path);
  const sources = skills
    .map((skill) => ({ skill, real: realPath(skill) }))
    .filter(({ real }) => !out || !isWithin(out, real) || isWithin(out, start));
  const [first] = sources;
  if (!first) {
    const hint = 'Give a folder that holds a SKILL.md at some depth, or a Markdown file.';
    throw new UserError(`There is no skill under ${path}`, [...notices, hint].join('\n'));
  }
  const holder = out && sources.find(({ real }) => isWithin(real, out));
  if (holder) throw new UserError(`${out} lies inside the skill ${holder.skill}.`, 'Give --out a folder outside it.');
  return { skills: sources.map(({ skill }) => skill), notices, single: isWithin(first.real, start) };
}

interface Named {
  readonly name: string;
  readonly path: string;
}

/**
 * The output folder of each skill, by its path: its name. Skills that share a name keep their own folder's, or else add
 * that of the folder above, so a batch of outputs gets the same folders again.
 */
export function folderNames(skills: readonly Named[]): Map<string, string> {
  const wanted = skills.map(({ name }) => specName(name));
  const counts = new Map<string, number>();
  for (const name of wanted) counts.set(name, (counts.get(name) ?? 0) + 1);
  const taken = new Set(wanted.filter((name) => counts.get(name) === 1));
  return new Map(
    skills.map(({ path }, at) => {
      const name = wanted[at] as string;
      if (counts.get(name) === 1) return [path, name];
      const own = specName(basename(path, '.md'));
      let folder = taken.has(own) ? specName(`${own}-${basename(dirname(path))}`) : own;
      for (let count = 2; taken.has(folder); count++) folder = specName(`${count}-${own}`);
      taken.add(folder);
      return [path, folder];
    }),
  );
}
