import { append } from '../catalog/multimap.ts';
import type { End, FlowList, Origin } from './steps.ts';

/**
 * How data passes between a bundled script and the line that runs it. `file` is the content of a path among its
 * arguments, and `written` what the script puts at one.
 */
export type Channel = 'arguments' | 'file' | 'written' | 'output';

/** The steps that differ in more than their line. */
function distinct<Step extends Origin | End>(steps: readonly Step[]): Step[] {
  const keyOf = (step: Origin | End): string => `${step.kind} ${step.role === 'place' ? step.key : step.target}`;
  return [...new Map(steps.toReversed().map((step) => [keyOf(step), step])).values()].reverse();
}

/** Joins the two sides of each bundled script, which are met in any order. */
export class BundledScripts {
  readonly #origins = new Map<string, Origin[]>();
  readonly #ends = new Map<string, End[]>();

  enter(script: string, channel: Channel, origins: readonly Origin[]): void {
    for (const origin of origins) append(this.#origins, `${channel} ${script}`, origin);
  }

  leave(script: string, channel: Channel, end: End): void {
    append(this.#ends, `${channel} ${script}`, end);
  }

  join(flows: FlowList): void {
    for (const [key, origins] of this.#origins) {
      const converts = key.startsWith('written ') && origins.some(({ kind }) => kind === 'input');
      const given = converts ? (this.#origins.get(key.replace('written', 'file')) ?? []) : [];
      flows.addAll(distinct([...origins, ...given]), distinct(this.#ends.get(key) ?? []));
    }
  }
}
