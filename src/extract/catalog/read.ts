import { basename } from 'node:path';
import { type DataFile, listDataFiles, readDataFile } from '../../core/data-file.ts';
import { CAPABILITIES } from '../../core/vocabulary.ts';
import { capabilitiesFile, hostsFile, placesFile, type WrittenEntry } from './schema.ts';
import { type CatalogData, type Entry, type Host, type Place, SUBJECTS } from './types.ts';

/** The entries of a `capabilities` file, each with its language and an id that no other in the file has. */
export function writtenEntries(file: DataFile): (WrittenEntry & { id: string })[] {
  const { language, entries } = file.parse(capabilitiesFile);
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const name = entry.id ?? SUBJECTS.flatMap((subject) => entry[subject] ?? [])[0] ?? '';
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    const id = `${basename(file.path).replace(/\.ya?ml$/, '')}/${name}${count > 1 ? `#${count}` : ''}`;
    return { language, ...entry, id };
  });
}

function compile(written: WrittenEntry & { id: string }, extraTags: readonly string[]): Entry {
  const { id, language, flag, without, matching, only, data, script, source, sink, owner } = written;
  const tags = [...(written.tags ?? []), ...extraTags];
  const uses = CAPABILITIES.flatMap((capability) => {
    const selector = written[capability];
    return selector ? [[capability, selector] as const] : [];
  });
  const conditions = [
    ...(written.when ?? []).map((test) => ({ ...test, wanted: true })),
    ...(written.unless ?? []).map((test) => ({ ...test, wanted: false })),
  ];
  const picks = [data, script, ...uses.map(([, selector]) => selector), ...conditions.map((test) => test.selector)];
  const picked = picks
    .flatMap((selector) => selector?.picks ?? [])
    .flatMap((pick) => (pick.by === 'name' ? pick.name : []));
  const options = written.command ? [...new Set([...(written.options ?? []), ...picked])] : [];
  return {
    ...{ id, language, flag, without, matching, only, uses, data, script, source, sink, owner, tags },
    names: Object.fromEntries(SUBJECTS.flatMap((subject) => (written[subject] ? [[subject, written[subject]]] : []))),
    options: options.length ? options : undefined,
    conditions: conditions.length ? conditions : undefined,
  };
}

/** Reads and checks the catalog files at or under the paths. Files of other kinds belong to other loaders. */
export function readCatalog(paths: readonly string[], tags: readonly string[] = []): CatalogData {
  const entries: Entry[] = [];
  const places: Place[] = [];
  const hosts: Host[] = [];
  for (const file of paths.flatMap(listDataFiles).map(readDataFile)) {
    if (file.kind === 'capabilities') entries.push(...writtenEntries(file).map((entry) => compile(entry, tags)));
    else if (file.kind === 'places') places.push(...file.parse(placesFile).places);
    else if (file.kind === 'hosts') hosts.push(...file.parse(hostsFile).hosts);
  }
  return { entries, places, hosts };
}
