// The oldest browsers lack `toSpliced`, `with` and `findLast`.

/** A copy in which `count` items from `start` give way to the `added`. */
export function spliced<T>(items: readonly T[], start: number, count: number, ...added: T[]): T[] {
  return [...items.slice(0, start), ...added, ...items.slice(start + count)];
}

export function lastWhere<T>(items: readonly T[], isWanted: (item: T) => unknown): T | undefined {
  return [...items].reverse().find(isWanted);
}
