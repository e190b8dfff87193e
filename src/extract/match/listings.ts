import { type Fact, HOLE, type Value } from '../facts.ts';
import { inputsOf, type Operation } from './operations.ts';
import type { Scope } from './scope.ts';
import { contentOf } from './sources.ts';
import type { Origin } from './steps.ts';

const MOST_LISTED = 8;

/** Follows the names that a listing gives, as in `ls -t DIR/*.tgz | head -1`, to the line that reads one of them. */
export class Listings {
  readonly #listed = new Map<Fact, readonly string[]>();

  /** What is in the listed files that the fact reads. Facts must come in the order in which they were emitted. */
  pickedBy(fact: Fact, operations: readonly Operation[], scope: Scope): Origin[] {
    const reads = operations.flatMap(({ uses }) => uses.filter(({ capability }) => capability === 'file_read'));
    const listed = reads.flatMap(({ tags, value }) =>
      tags.includes('list') && value && !value.caller ? value.text : [],
    );
    const passed = reads.length === 0 ? this.#behind(inputsOf(fact)) : listed;
    if (passed.length > 0) this.#listed.set(fact, passed);
    const unknown = reads.flatMap(({ tags, value }) => (!tags.includes('list') && value?.text === HOLE ? value : []));
    return this.#behind(unknown)
      .flatMap((path) => contentOf(fact, path, scope))
      .map((origin) => ({ ...origin, inFile: true }));
  }

  #behind(values: readonly Value[]): string[] {
    if (this.#listed.size === 0) return [];
    const paths = values.flatMap(({ from }) => from.flatMap((fact) => this.#listed.get(fact) ?? []));
    return [...new Set(paths)].slice(0, MOST_LISTED);
  }
}
