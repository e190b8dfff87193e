import type { Place } from './types.ts';

interface Node {
  readonly children: Map<string, Node>;
  /** Children whose segment holds one `*`, as the text before and after it. */
  readonly globs: { readonly start: string; readonly end: string; readonly node: Node }[];
  readonly places: Place[];
}

function createNode(): Node {
  return { children: new Map(), globs: [], places: [] };
}

function childFor(parent: Node, segment: string): Node {
  const known = parent.children.get(segment);
  if (known) return known;
  const node = createNode();
  parent.children.set(segment, node);
  const [start = '', end] = segment.split('*');
  if (end !== undefined) parent.globs.push({ start, end, node });
  return node;
}

/** What is known about paths, ignoring case. A place covers everything under it, and the deepest one wins. */
export class PlaceIndex {
  readonly #root = createNode();
  readonly #anywhere = createNode();

  constructor(places: readonly Place[]) {
    for (const place of places) {
      for (const path of place.paths) {
        const segments = path.toLowerCase().split('/');
        const [start, rest] = segments[0] === '**' ? [this.#anywhere, segments.slice(1)] : [this.#root, segments];
        rest.reduce(childFor, start).places.push(place);
      }
    }
  }

  /** The places that a normalised path is, or lies in. */
  at(path: string): readonly Place[] {
    let found: Place[] = [];
    let nodes = [this.#root];
    for (const segment of path.toLowerCase().split('/', 64)) {
      const next: Node[] = [];
      for (const node of [...nodes, this.#anywhere]) {
        const exact = segment.includes('*') ? undefined : node.children.get(segment);
        if (exact) next.push(exact);
        // A name that is spelled out overrides a glob beside it.
        if (exact?.places.length) continue;
        for (const { start, end, node: child } of node.globs) {
          if (segment.startsWith(start) && segment.endsWith(end)) next.push(child);
        }
      }
      nodes = next;
      const here = next.flatMap((node) => node.places);
      if (here.length) found = here;
    }
    return found;
  }

  tagsOf(path: string): string[] {
    return this.at(path).flatMap((place) => place.tags);
  }
}
