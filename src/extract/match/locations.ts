import type { Location } from '../../core/label.ts';
import { quoteAt } from '../../skill/excerpt.ts';
import { maskSecrets } from '../../skill/secrets.ts';
import type { SkillFile } from '../../skill/types.ts';
import type { Site } from '../facts.ts';

const LONGEST_TARGET = 120;

export type Locate = (site: Site, target?: string) => Location;

/** Makes locations that are safe to show: shortened, with secrets masked. */
export function createLocate(files: readonly SkillFile[]): Locate {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return ({ file, line }, target) => {
    const source = byPath.get(file);
    const location = { file, line, ...(source ? quoteAt(source, line, target) : { excerpt: '' }) };
    const [firstLine = ''] =
      target
        ?.trim()
        .slice(0, 10 * LONGEST_TARGET)
        .split('\n', 1) ?? [];
    return /[^…\s]/.test(firstLine)
      ? { ...location, target: maskSecrets(firstLine).slice(0, LONGEST_TARGET) }
      : location;
  };
}
