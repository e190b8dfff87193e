interface Branch<T> {
  readonly values: T[];
  readonly literal: Map<string, Branch<T>>;
  readonly wild: Map<string, Branch<T>>;
}

function newBranch<T>(): Branch<T> {
  return { values: [], literal: new Map(), wild: new Map() };
}

function fitsGlob(glob: string, name: string): boolean {
  const [head = '', ...parts] = glob.split('*');
  const tail = parts.pop() ?? '';
  if (!name.startsWith(head)) return false;
  let at = head.length;
  for (const part of parts) {
    const found = name.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return name.length - at >= tail.length && name.endsWith(tail);
}

/** Finds the paths that overlap a given one: equal to it, above it, under it, or matching by `*` within a segment. */
export class PathTree<T> {
  readonly #root = newBranch<T>();

  add(segments: readonly string[], value: T): void {
    let branch = this.#root;
    for (const segment of segments) {
      const children = segment.includes('*') ? branch.wild : branch.literal;
      const child = children.get(segment) ?? newBranch<T>();
      children.set(segment, child);
      branch = child;
    }
    branch.values.push(value);
  }

  overlapping(segments: readonly string[]): T[] {
    const found: T[] = [];
    let branches = [this.#root];
    for (let depth = 0; branches.length > 0; depth++) {
      for (const { values } of branches) for (const value of values) found.push(value);
      branches = branches.flatMap((branch) => childrenFor(branch, segments[depth] ?? '*'));
    }
    return found;
  }
}

function childrenFor<T>({ literal, wild }: Branch<T>, segment: string): Branch<T>[] {
  const children: Branch<T>[] = [];
  const isGlob = segment.includes('*');
  if (isGlob) {
    for (const [name, child] of literal) if (fitsGlob(segment, name)) children.push(child);
  } else {
    const child = literal.get(segment);
    if (child) children.push(child);
  }
  for (const [glob, child] of wild) {
    if (fitsGlob(glob, segment) || (isGlob && fitsGlob(segment, glob))) children.push(child);
  }
  return children;
}
