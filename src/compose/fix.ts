/** Steps of the exact search, which only a set with hundreds of entangled links can use up. */
const SEARCH_BUDGET = 20_000;

function greedyCut<T>(routes: readonly (readonly T[])[], costOf: (part: T) => number): T[] {
  const uses = new Map<T, number>();
  for (const part of routes.flat()) uses.set(part, (uses.get(part) ?? 0) + 1);
  const worth = (part: T): number => (uses.get(part) ?? 0) / costOf(part);
  const cut = new Set<T>();
  for (const route of routes) {
    if (!route.some((part) => cut.has(part))) cut.add(route.reduce((a, b) => (worth(b) > worth(a) ? b : a)));
  }
  return [...cut];
}

/** The cheapest parts to take out so that every route loses one. Empty when some route has no part to lose. */
export function smallestCut<T>(routes: readonly (readonly T[])[], costOf: (part: T) => number): T[] {
  if (routes.some((route) => route.length === 0)) return [];
  let best = greedyCut(routes, costOf);
  let bestCost = best.reduce((sum, part) => sum + costOf(part), 0);
  let steps = 0;
  const search = (open: readonly (readonly T[])[], cut: T[], cost: number): void => {
    steps += 1 + open.length / 64;
    if (cost >= bestCost || steps > SEARCH_BUDGET) return;
    const [next] = open;
    if (!next) {
      best = cut;
      bestCost = cost;
      return;
    }
    for (const part of next) {
      const left = open.filter((route) => !route.includes(part));
      search(left, [...cut, part], cost + costOf(part));
    }
  };
  search(
    routes.toSorted((a, b) => a.length - b.length),
    [],
    0,
  );
  return best;
}
