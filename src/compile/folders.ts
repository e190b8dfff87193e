import { basename, dirname } from 'node:path';
import { specName } from './head.ts';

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
