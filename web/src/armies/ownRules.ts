// A list may name the special rules and troop types of its club's house rules.

import { latestHouse } from "../library/HousePicker";
import { readFile } from "../library/OpenFile";
import { isEntry, pairsOf } from "../protocol/entries";
import type { Entry, Imported, TextFile } from "../protocol/generated";
import { checkHouseRules } from "../server/workshop";
import { type ListFiles, namesItsRules, type Reading, readList } from "./lists";

/** Changes to the published numbers are left out, since an army is kept without them. */
function ownRulesIn(changes: Entry): Entry {
  const types = ["troops", "nations"].map((kind) => {
    const table = changes[kind];
    const own = pairsOf(isEntry(table) ? table : {}).filter(
      ([, type]) => isEntry(type) && type.like,
    );
    return [kind, own.length > 0 ? Object.fromEntries(own) : undefined];
  });
  return { "special-rules": changes["special-rules"], ...Object.fromEntries(types) };
}

/** By rule set, the house rules that the player has chosen. */
export type HouseChoices = Record<string, string>;

export const houseFor = (ruleSet: string, choices: HouseChoices) =>
  choices[ruleSet] ?? latestHouse(ruleSet);

async function ownRulesFor(ruleSet: string, choices: HouseChoices): Promise<TextFile | undefined> {
  const name = houseFor(ruleSet, choices);
  if (!name) return undefined;
  const file = await readFile({ kind: "house-rules", name });
  const changes = ownRulesIn((await checkHouseRules({ ruleSet, file })).changes);
  if (pairsOf(changes).length === 0) return undefined;
  const { problems, toml } = await checkHouseRules({ ruleSet, changes });
  if (!problems[0]) return { name, text: toml };
  // Those that were not asked for must not stand in the way of a list.
  if (choices[ruleSet] === undefined) return undefined;
  throw new Error(`the house rules “${name}” have a problem: ${problems[0].text}`);
}

export async function readWithOwnRules(
  list: ListFiles,
  how: Reading & { ruleSet: string },
  houses: HouseChoices,
): Promise<Imported> {
  if (!namesItsRules(list.file)) {
    return readList(list, { ...how, house: await ownRulesFor(how.ruleSet, houses) });
  }
  // Only the file can say whose house rules it might name.
  const army = await readList(list, how);
  const house = await ownRulesFor(army.ruleSet, houses);
  return house ? readList(list, { ...how, house }) : army;
}
