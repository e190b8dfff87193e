import { basename } from 'node:path';
import { resolveSet } from '../../agents/sets.ts';
import type { SetKey } from '../../agents/types.ts';
import { type FlowOwner, findLinks } from '../../compose/links.ts';
import { bitOf, holds, type Masks } from '../../compose/masks.ts';
import { type Group, groupByMasks, routeFamilies } from '../../compose/modes.ts';
import patterns from '../../compose/patterns.static.ts';
import { type Summary, summarise } from '../../compose/summary.ts';
import type { Gate, Labelled } from '../../gate/types.ts';
import { type Constraint, isPlainName, MOST_NAMES } from '../../skill/constraints.ts';
import type { Skill } from '../../skill/types.ts';
import { specName } from '../head.ts';

interface Neighbour extends FlowOwner, Masks {
  readonly name: string;
}

/** The skills to which a skill's output could go, and from which its input could come. */
type Partners = Record<'outbound' | 'inbound', Set<string>>;

/** Of a pattern's capabilities, the first of these is where its data ends. */
const SINKS = ['proc_spawn', 'net_out', 'net_in'] as const;

/** The installed skills beside which a compiled skill will run. */
export class Neighbours {
  readonly #groups: readonly Group<Neighbour>[];
  readonly #withFlows: readonly Neighbour[];
  readonly #byMask = new Map<number, Partners>();

  private constructor(members: readonly Neighbour[]) {
    this.#groups = groupByMasks(members, (member) => member);
    this.#withFlows = members.filter(({ flows }) => flows.length > 0);
  }

  static async of(gate: Gate, keys: readonly SetKey[], arriving: readonly Skill[] = []): Promise<Neighbours> {
    const paths = new Set(keys.flatMap((key) => resolveSet(key).skills.map(({ path }) => path)));
    const labelled: Omit<Labelled, 'approval'>[] = await gate.label([...paths]);
    for (const skill of arriving)
      labelled.push({ name: skill.name, path: skill.path, label: await gate.labelOf(skill) });
    return new Neighbours(
      labelled.map(({ name, path, label }) => {
        const { structural, open, flows } = summarise(label);
        return { name: specName(name), names: [name, basename(path)], structural, open, flows };
      }),
    );
  }

  /** Traced partners are named first. A skill of the same name is an earlier version, and no partner. */
  constraintsFor(name: string, summary: Summary): Constraint[] {
    const traced = this.#traced(name, summary);
    const open = this.#open(summary);
    const constraints: Constraint[] = [];
    for (const kind of ['outbound', 'inbound'] as const) {
      const names = new Set<string>();
      for (const partners of [traced[kind], open[kind]]) {
        for (const partner of partners) {
          if (names.size > MOST_NAMES) break;
          if (partner !== specName(name) && isPlainName(partner)) names.add(partner);
        }
      }
      if (names.size > 0) constraints.push({ kind, names: [...names].slice(0, MOST_NAMES) });
      if (names.size > MOST_NAMES) constraints.push({ kind: 'crowd', names: [] });
    }
    return constraints;
  }

  #traced(name: string, { flows, structural, open }: Summary): Partners {
    const partners: Partners = { outbound: new Set(), inbound: new Set() };
    const self: Neighbour = { name, names: [name], flows, structural, open };
    for (const { owners } of findLinks(patterns, [self, ...this.#withFlows], (owner) => owner === self)) {
      const own = owners.indexOf(self);
      for (const [at, owner] of owners.entries()) partners[at < own ? 'inbound' : 'outbound'].add(owner.name);
    }
    return partners;
  }

  #open({ open }: Masks): Partners {
    const known = this.#byMask.get(open);
    if (known) return known;
    const partners: Partners = { outbound: new Set(), inbound: new Set() };
    const self = { structural: open, open, members: [] };
    for (const { mask } of patterns) {
      const sink = SINKS.map(bitOf).find((bit) => holds(mask, bit)) ?? 0;
      for (const [own, ...others] of routeFamilies(mask, 'open', [self], this.#groups)) {
        const receives = holds(own?.supplies ?? 0, sink);
        for (const { groups } of others.filter(({ supplies }) => receives || holds(supplies, sink))) {
          for (const { name } of groups.flatMap(({ members }) => members)) {
            partners[receives ? 'inbound' : 'outbound'].add(name);
          }
        }
      }
    }
    this.#byMask.set(open, partners);
    return partners;
  }
}
