export interface RawLink {
  readonly path: string;
  readonly target: string;
}

const MAX_HOPS = 40;

/** The name as a file system that ignores case and accents' encoding compares it. */
export function foldName(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

/** Makes a function that gives the path at which a link ends, or undefined when it leaves the tree or loops. */
export function linkResolver(links: readonly RawLink[]): (path: string) => string | undefined {
  const exact = new Map(links.map(({ path, target }) => [path, target]));
  const folded = new Map(links.map(({ path, target }) => [foldName(path), target]));
  return (path: string): string | undefined => {
    const reached: string[] = [];
    const ahead = path.split('/').reverse();
    let hops = 0;
    for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
      if (name === '' || name === '.') continue;
      if (name === '..') {
        if (reached.pop() === undefined) return undefined;
        continue;
      }
      // Repository metadata is neither scanned nor installed.
      if (name === '.git' || reached.length > 2 * MAX_HOPS) return undefined;
      const here = [...reached, name].join('/');
      const target = exact.get(here) ?? folded.get(foldName(here));
      if (target === undefined) reached.push(name);
      else if (++hops > MAX_HOPS || /^(?:[\\/]|[A-Za-z]:)/.test(target)) return undefined;
      else ahead.push(...target.split(/[\\/]/).reverse());
    }
    return reached.join('/');
  };
}
