import type { Flow, PlaceStep, SinkStep, SourceStep } from '../core/label.ts';
import { goesHome } from '../extract/match/steps.ts';
import { PathTree } from './path-tree.ts';
import type { Pattern } from './patterns.ts';

export interface FlowOwner {
  /** Every name by which another skill could refer to it. */
  readonly names: readonly string[];
  readonly flows: readonly Flow[];
}

export interface Hop<T> {
  readonly owner: T;
  readonly flow: Flow;
}

/** Data traced from a source to a sink, through the places that its hops share. */
export interface Link<T> {
  readonly pattern: Pattern;
  readonly source: SourceStep;
  readonly sink: SinkStep;
  readonly hops: readonly Hop<T>[];
  readonly owners: readonly T[];
  readonly prose: boolean;
}

interface Trail<T> {
  readonly hops: readonly Hop<T>[];
  readonly last: Hop<T>;
  readonly owners: readonly T[];
  readonly prose: boolean;
}

const MAX_SKILLS = 3;
/** Further skills that relay the same data to the same line tell the reader nothing new. */
const MAX_TRAILS_TO_A_HOP = 8;

function isOwn({ key }: PlaceStep): boolean {
  return key === '@self' || key.startsWith('@self/');
}

/** Lower case, since the file systems of macOS and Windows ignore it. */
function addressesOf(place: PlaceStep, owner: FlowOwner): string[][] {
  if (place.kind === 'variable') return [[place.kind, place.key]];
  const prefix = place.kind === 'path' ? '@skill/' : '';
  const keys = isOwn(place) ? owner.names.map((name) => prefix + name + place.key.slice('@self'.length)) : [place.key];
  return keys.map((key) => [place.kind, ...key.toLowerCase().split('/')]);
}

function restsOnProse({ from, to }: Flow): boolean {
  return Boolean(from.prose || to.prose);
}

/** Returns a function that lists the flows that pick up what a hop leaves. */
function indexPickUps<T extends FlowOwner>(owners: readonly T[]): (hop: Hop<T>) => Hop<T>[] {
  const tree = new PathTree<Hop<T>>();
  for (const owner of owners) {
    for (const flow of owner.flows) {
      if (flow.from.role !== 'place') continue;
      const hop = { owner, flow };
      for (const address of addressesOf(flow.from, owner)) tree.add(address, hop);
    }
  }
  return ({ owner, flow: { to } }) => {
    if (to.role !== 'place') return [];
    const found = new Set(addressesOf(to, owner).flatMap((address) => tree.overlapping(address)));
    return [...found].filter(({ owner: taker, flow: { from } }) => {
      if (from.role !== 'place' || !isOwn(to) || !isOwn(from)) return true;
      // Two skills may share a name and still have a folder each.
      return taker === owner;
    });
  };
}

function* trailsFrom<T>(
  start: Hop<T>,
  pickUps: (hop: Hop<T>) => Hop<T>[],
  isCandidate: (owner: T) => boolean,
): Generator<Trail<T>> {
  const queue: Trail<T>[] = [{ hops: [start], last: start, owners: [start.owner], prose: restsOnProse(start.flow) }];
  const arrivals = new Map<Hop<T>, Trail<T>[]>();
  for (const trail of queue) {
    yield trail;
    for (const hop of pickUps(trail.last)) {
      const owners = trail.owners.includes(hop.owner) ? trail.owners : [...trail.owners, hop.owner];
      if (owners.length > MAX_SKILLS) continue;
      const prose = trail.prose || restsOnProse(hop.flow);
      const earlier = (arrivals.get(hop) ?? []).filter((other) => prose || !other.prose);
      if (earlier.some((other) => other.owners.every((owner) => owners.includes(owner)))) continue;
      const judged = owners.some(isCandidate);
      if (earlier.filter((other) => other.owners.some(isCandidate) === judged).length >= MAX_TRAILS_TO_A_HOP) continue;
      const longer = { hops: [...trail.hops, hop], last: hop, owners, prose };
      arrivals.set(hop, [...(arrivals.get(hop) ?? []), longer]);
      queue.push(longer);
    }
  }
}

/** The links that a candidate takes part in. Places are joined by look-up, so no pair of skills is compared. */
export function* findLinks<T extends FlowOwner>(
  patterns: readonly Pattern[],
  owners: readonly T[],
  isCandidate: (owner: T) => boolean,
): Generator<Link<T>> {
  if (!owners.some((owner) => owner.flows.length > 0 && isCandidate(owner))) return;
  const pickUps = indexPickUps(owners);
  for (const owner of owners) {
    for (const flow of owner.flows) {
      const source = flow.from;
      if (source.role !== 'source') continue;
      for (const { last, ...trail } of trailsFrom({ owner, flow }, pickUps, isCandidate)) {
        const sink = last.flow.to;
        if (sink.role !== 'sink' || !trail.owners.some(isCandidate)) continue;
        if (goesHome(source.owners, sink.recipient)) continue;
        for (const pattern of patterns) {
          if (pattern.links.some(({ from, to }) => from === source.kind && to === sink.kind)) {
            yield { ...trail, pattern, source, sink };
          }
        }
      }
    }
  }
}
