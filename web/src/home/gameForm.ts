// The form for a new game is held in its address, so that a reload drops nothing.

import { amendQuery, route } from "../app/route";
import { chosenFile } from "../library/chosen";
import { filesOn } from "../library/library";
import { type Catalogue, everyMode, type Mode, type Side } from "../protocol/generated";
import { usualOpponent } from "./opponents";
import { battlesFor, isSave, type Shipped } from "./ScenarioCards";

interface Chosen {
  mode: Mode;
  /** There is none while one of the library's is chosen. */
  shipped?: Shipped;
  /** Names in the library, or "". */
  mine: string;
  house: string;
  side: Side;
  computer: string;
}

function chosenIn(query: URLSearchParams, catalogue: Catalogue): Chosen & { modes: Mode[] } {
  const [mine, house] = [query.get("mine") ?? "", query.get("house") ?? ""];
  const ownRules = chosenFile("scenarios", mine)?.ruleSet;
  const modes = everyMode.filter((mode) =>
    battlesFor(mode, catalogue).some(({ ruleSet }) => !ownRules || ruleSet === ownRules),
  );
  const mode = modes.find((each) => each === query.get("mode")) ?? "computer";
  const battles = battlesFor(mode, catalogue);
  const example = query.get("example");
  const named = battles.find((each) =>
    isSave(each) ? example === "" || example === each.name : each.name === query.get("scenario"),
  );
  const houseRules = chosenFile("house-rules", house)?.ruleSet;
  const usual = battles.find(({ ruleSet }) => ruleSet === houseRules) ?? battles[0];
  return {
    modes,
    mode,
    shipped: mine ? undefined : (named ?? usual),
    mine,
    house,
    side: query.get("side") === "2" ? 1 : 0,
    computer: catalogue.computers.find((each) => each === query.get("computer")) ?? usualOpponent,
  };
}

/** A battle that was asked for stays in the address, even under a mode that does not offer it. */
function write({ mode, shipped, mine, house, side, computer }: Chosen, keepsBattle: boolean): void {
  const asked = [...route.peek().query].filter(([key]) => ["example", "scenario"].includes(key));
  const shown = shipped && { [isSave(shipped) ? "example" : "scenario"]: shipped.name };
  const battle = keepsBattle && asked.some(([, name]) => name) ? Object.fromEntries(asked) : shown;
  amendQuery({ mode, ...(!mine && battle), mine, house, side: String(side + 1), computer }, "new");
}

/** What is chosen, what may be, and how to change it. */
export function gameForm(catalogue: Catalogue) {
  const { modes, ...chosen } = chosenIn(route.value.query, catalogue);
  const battles = battlesFor(chosen.mode, catalogue);
  return {
    ...chosen,
    ruleSet: (chosen.shipped ?? chosenFile("scenarios", chosen.mine))?.ruleSet,
    modesOffered: modes,
    battles,
    ownBattles: filesOn("scenarios").filter(
      ({ ruleSet }) => !ruleSet || battles.some((each) => each.ruleSet === ruleSet),
    ),
    // From the address as it then is, since a file may take a while to be read.
    set: (changes: Partial<Chosen>) =>
      write({ ...chosenIn(route.peek().query, catalogue), ...changes }, !changes.shipped),
  };
}
