// An army's copies of one unit would fill the match-up table with the same figures.

/** "Warband 3" is a copy of "Warband". */
const stemOf = (name: string) => name.replace(/ \d+$/, "");

export interface Kind {
  /** The place of its first copy. */
  at: number;
  title: string;
}

/** "Warband ×3" if they are all that have that name, or else "Warband 1, 3". */
function titleOf(copies: string[], names: string[]): string {
  const [first = ""] = copies;
  if (copies.length === 1) return first;
  const stem = stemOf(first);
  const numbers = copies.map((name) => name.slice(stem.length));
  const isAll = names.filter((name) => stemOf(name) === stem).length === copies.length;
  return isAll || numbers.includes("") ? `${stem} ×${copies.length}` : stem + numbers.join(",");
}

/** Gathers the units whose names differ only by a number, and whose results are the same. */
export function kindsAmong(names: string[], resultsOf: (at: number) => unknown): Kind[] {
  const kinds = new Map<string, { at: number; copies: string[] }>();
  for (const [at, name] of names.entries()) {
    const key = JSON.stringify([stemOf(name), resultsOf(at)]);
    const kind = kinds.get(key) ?? { at, copies: [] };
    kind.copies.push(name);
    kinds.set(key, kind);
  }
  return [...kinds.values()].map(({ at, copies }) => ({ at, title: titleOf(copies, names) }));
}
