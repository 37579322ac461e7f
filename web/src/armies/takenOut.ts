import type { Imported } from "../protocol/generated";
import { checkArmy } from "../server/workshop";

/** Unlike its place, this still finds a unit when its list is read in another way. */
export function idsOf({ units }: Imported): string[] {
  const copies = new Map<string, number>();
  return units.map(({ name }) => {
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    return `${copy} ${name}`;
  });
}

/** The army less some of its units, priced and held to its limits afresh. */
export async function without(army: Imported, isOut: boolean[]): Promise<Imported> {
  const left = <T>(all: T[]) => all.filter((_, at) => !isOut[at]);
  const entries = Array.isArray(army.army.units) ? army.army.units : [];
  const entry = { ...army.army, units: left(entries) };
  const { toml, points, limits } = await checkArmy({ army: entry });
  return { ...army, army: entry, units: left(army.units), toml, points, limits };
}
