import type { Army, Catalogue, Side, Workshop } from "../protocol/generated";
import { fileOf, keptFor } from "./kept";

/** An army that can take the field: one that is kept, or a side of a shipped scenario. */
export interface Contender {
  id: string;
  name: string;
  army: Army;
  isKept: boolean;
  /** That which it has in its scenario. */
  side?: Side;
}

export const contendersFor = (
  ruleSet: string,
  { armies }: Workshop,
  { scenarios }: Catalogue,
): Contender[] => [
  ...keptFor(ruleSet).map((kept) => ({
    id: kept.id,
    name: kept.name,
    army: fileOf(kept),
    isKept: true,
  })),
  ...armies.map(({ army, name, scenario, side }) => ({
    id: army,
    name: `${name} (${scenarios.find((each) => each.name === scenario)?.title ?? scenario})`,
    army,
    isKept: false,
    side,
  })),
];

/** Another kept army, or else a scenario's second side, which in a siege is the garrison. */
export function usualEnemy(among: Contender[], own?: string): Contender | undefined {
  const others = among.filter(({ id }) => id !== own);
  return others.find(({ isKept, side }) => isKept || side === 1) ?? others[0] ?? among[0];
}
