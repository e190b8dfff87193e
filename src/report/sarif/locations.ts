import { lstatSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ArtifactLocation, PhysicalLocation } from 'sarif';
import type { Location } from '../../core/label.ts';
import { isWithin, realPath } from '../../core/paths.ts';
import { printable } from '../../core/text.ts';

export const SOURCE_ROOT = '%SRCROOT%';

/** GitHub cannot show a result whose path goes through a link, so the skill's folder is resolved. */
function fileOnDisk(skillPath: string, file: string): string {
  const real = realPath(skillPath);
  const singleFile = file === basename(skillPath) && lstatSync(real, { throwIfNoEntry: false })?.isFile();
  return singleFile ? real : join(real, file === '.' ? 'SKILL.md' : file);
}

function artifactAt(path: string, root: string): ArtifactLocation {
  if (!isWithin(root, path)) return { uri: pathToFileURL(path).href };
  // A lone surrogate cannot be encoded, and passing through UTF-8 replaces it.
  const segments = Buffer.from(relative(root, path)).toString().split(sep);
  return { uri: segments.map(encodeURIComponent).join('/'), uriBaseId: SOURCE_ROOT };
}

/** A line inside an archive is placed on the archive, which is the file that the repository has. */
export function physicalLocation(skillPath: string, { file, line, excerpt }: Location, root: string): PhysicalLocation {
  const [outer = file] = file.split('!/');
  const snippet = excerpt && outer === file ? { snippet: { text: printable(excerpt) } } : {};
  return {
    artifactLocation: artifactAt(fileOnDisk(skillPath, outer), root),
    region: { startLine: outer === file ? Math.max(1, line) : 1, ...snippet },
  };
}
