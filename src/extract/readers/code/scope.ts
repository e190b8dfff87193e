import { altered, join, type Term } from './terms.ts';

export interface Cell {
  value: Term | undefined;
  /** Given a new value, as against changed in place. */
  rebound?: boolean;
}

/** Variables, or the members of an object. */
export class Scope {
  readonly cells = new Map<string, Cell>();

  constructor(readonly parent?: Scope) {}

  find(name: string): Cell | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      const cell = scope.cells.get(name);
      if (cell?.value) return cell;
    }
    return undefined;
  }

  own(name: string): Cell {
    let cell = this.cells.get(name);
    if (!cell) {
      cell = { value: undefined, rebound: false };
      this.cells.set(name, cell);
    }
    return cell;
  }
}

/** A string that one branch only lengthens stands for both, or building a report would multiply its choices. */
function merge(first: Term, second: Term): Term {
  const joined = join(first, second);
  if (!joined.choices || first.choices || second.choices || first.text === second.text) return joined;
  const [short, long] = first.text.length < second.text.length ? [first, second] : [second, first];
  return long.text.startsWith(short.text) ? altered(long, { caller: joined.caller, from: joined.from }) : joined;
}

/** Every write goes through here, so that a branch can be undone and merged with its siblings. */
export class Memory {
  private trail: Map<Cell, Term | undefined> | undefined;

  write(cell: Cell, value: Term): void {
    if (this.trail && !this.trail.has(cell)) this.trail.set(cell, cell.value);
    cell.value = value;
  }

  /** Runs each arm from the same state. Afterwards a variable may have the value that any of them left. */
  fork<Arm>(arms: readonly Arm[], run: (arm: Arm) => void): void {
    const outer = this.trail;
    const changed = new Map<Cell, { value: Term; arms: number }>();
    const trail = new Map<Cell, Term | undefined>();
    this.trail = trail;
    for (const arm of arms) {
      run(arm);
      if (trail.size === 0) continue;
      for (const [cell, before] of trail) {
        const earlier = changed.get(cell);
        const value = cell.value as Term;
        changed.set(
          cell,
          earlier ? { value: merge(earlier.value, value), arms: earlier.arms + 1 } : { value, arms: 1 },
        );
        cell.value = before;
      }
      trail.clear();
    }
    this.trail = outer;
    for (const [cell, { value, arms: count }] of changed) {
      this.write(cell, cell.value && count < arms.length ? merge(cell.value, value) : value);
    }
  }
}
