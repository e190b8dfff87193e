/** As `items.flatMap`, for code that runs for every fact: V8's own is ten times slower on short lists. */
export function flatMap<Item, Result>(items: Iterable<Item>, listOf: (item: Item) => readonly Result[]): Result[] {
  const results: Result[] = [];
  for (const item of items) for (const result of listOf(item)) results.push(result);
  return results;
}
