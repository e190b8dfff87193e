import { loadProse, type Prose } from '../prose/index.ts';
import builtIn from './built-in.static.ts';
import { EntryIndex } from './entries.ts';
import { HostIndex } from './hosts.ts';
import { PlaceIndex } from './places.ts';

export interface Catalog {
  readonly entries: EntryIndex;
  readonly places: PlaceIndex;
  readonly hosts: HostIndex;
  readonly prose: Prose;
}

/** The built-in catalog, with the user's files added. */
export async function loadCatalog(extraFiles: readonly string[] = []): Promise<Catalog> {
  const parts = extraFiles.length
    ? [builtIn, (await import('./read.ts')).readCatalog(extraFiles, ['custom'])]
    : [builtIn];
  return {
    entries: new EntryIndex(parts.flatMap((part) => part.entries)),
    places: new PlaceIndex(parts.flatMap((part) => part.places)),
    hosts: new HostIndex(parts.flatMap((part) => part.hosts)),
    prose: await loadProse(extraFiles),
  };
}
