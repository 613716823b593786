// Lists that take little memory, because a line can have many thousands of them.

/** The one empty list. */
export const NONE: readonly never[] = [];

/** Appends the item, in place unless the list is empty. It starts at its exact size, where `push` would reserve room for many. */
export function append<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) return [item];
  (list as T[]).push(item);
  return list;
}

/** The list without the room that `push` reserved. */
export function trimmed<T>(list: readonly T[]): readonly T[] {
  return list.length === 0 ? NONE : list.slice();
}
