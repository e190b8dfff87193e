import { derived, HOLE, type Value } from '../../facts.ts';

type Saved = Map<string, Value | undefined>;

/** Where branches set a variable to different paths, a reading follows one arm and learns how many there are. */
export interface Arms {
  readonly chosen: number;
  last: number;
}

function areRivalPaths({ text: first }: Value, { text: second }: Value): boolean {
  return [first, second].every((text) => /^(?:[~.]?\/|@self)/.test(text)) && !second.startsWith(first);
}

/** A variable after a branch that may or may not have run. The earlier text stays, as its default. */
function either(before: Value | undefined, after: Value): Value {
  if (!before || before === after) return after;
  if (after.items && (before.items?.length ?? 0) < after.items.length) {
    return { ...derived(after.text, [before, after]), items: after.items };
  }
  const blank = before.text === '' || (before.text === HOLE && after.text !== '');
  // `OPTIONS="$OPTIONS --more"` only adds to it.
  return derived(blank || after.text.startsWith(before.text) ? after.text : before.text, [before, after]);
}

/** A shell's variables. */
export class Scope {
  private readonly values = new Map<string, Value>();
  private changed: Saved | undefined;
  private locals: Saved | undefined;

  private readonly rivals = new Map<string, number>();

  constructor(private readonly arms: Arms) {}

  get(name: string): Value | undefined {
    return this.values.get(name);
  }

  set(name: string, value: Value): void {
    if (this.changed && !this.changed.has(name)) this.changed.set(name, this.values.get(name));
    this.values.set(name, value);
  }

  declareLocal(name: string): void {
    if (this.locals && !this.locals.has(name)) this.locals.set(name, this.values.get(name));
  }

  /** Reads code that may not run: afterwards each variable that it set draws on both its old and its new value. */
  branch<T>(read: () => T): T {
    const outer = this.changed;
    const changed: Saved = new Map();
    this.changed = changed;
    const result = read();
    this.changed = outer;
    for (const [name, before] of changed) {
      const after = this.values.get(name);
      if (outer && !outer.has(name)) outer.set(name, before);
      if (after) this.values.set(name, this.merge(name, before, after));
    }
    return result;
  }

  private merge(name: string, before: Value | undefined, after: Value): Value {
    if (!before || !areRivalPaths(before, after)) return either(before, after);
    const arm = (this.rivals.get(name) ?? 0) + 1;
    this.rivals.set(name, arm);
    this.arms.last = Math.max(this.arms.last, arm);
    return arm <= this.arms.chosen ? derived(after.text, [before, after]) : either(before, after);
  }

  /** Reads a function's body, whose local variables end with it. */
  call<T>(read: () => T): T {
    const outer = this.locals;
    const locals: Saved = new Map();
    this.locals = locals;
    const result = read();
    this.locals = outer;
    for (const [name, before] of locals) {
      if (before) this.values.set(name, before);
      else this.values.delete(name);
    }
    return result;
  }
}
