/** As the array's own method, which takes ten times as long in Node 20 and was most of a verdict's cost. */
export function flatMap<Item, Result>(
  items: readonly Item[],
  map: (item: Item, index: number) => readonly Result[],
): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) {
    const mapped = map(items[index] as Item, index);
    for (let at = 0; at < mapped.length; at++) results.push(mapped[at] as Result);
  }
  return results;
}
