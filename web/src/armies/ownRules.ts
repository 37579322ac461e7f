// A list may name the special rules and troop types that its club wrote on the House rules page.

import { keptChanges } from "../house/useDraft";
import { isEntry, pairsOf } from "../protocol/entries";
import type { Entry, Imported, TextFile } from "../protocol/generated";
import { checkHouseRules } from "../server/workshop";
import { namesItsRules, readList } from "./lists";

/** Changes to the published numbers are left out, since a kept army is shown without them. */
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

async function ownRulesFor(ruleSet: string): Promise<TextFile | undefined> {
  const changes = ownRulesIn(keptChanges(ruleSet));
  if (pairsOf(changes).length === 0) return undefined;
  const { problems, toml } = await checkHouseRules({ ruleSet, changes });
  return problems.length === 0 ? { name: "your house rules", text: toml } : undefined;
}

export async function readWithOwnRules(
  file: File,
  ruleSet: string,
  encoding: string,
): Promise<Imported> {
  if (!namesItsRules(file)) {
    return readList(file, { ruleSet, encoding, house: await ownRulesFor(ruleSet) });
  }
  // Only the file can say whose house rules it might name.
  const army = await readList(file, { encoding });
  const house = await ownRulesFor(army.ruleSet);
  return house ? readList(file, { encoding, house }) : army;
}
