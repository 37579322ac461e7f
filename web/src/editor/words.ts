// What the editor calls the keys of a file. A key that is not here is shown by its own name.

import type { Entry, Form } from "../protocol/generated";
import { capitalised, labelled } from "../text/words";
import { entryOf, keysOf, type Path, tailOf, textOf, valueAt } from "./tree";

const labels = new Map([
  ["turns", "Turn limit"],
  ["calendar.day", "Day of the month"],
  ["calendar.days", "Days it may last"],
  ["sides.fenders", "Walls it can pad"],
  ["sides.water", "Water to fight fire"],
  ["units.commander", "With the commander"],
  ["units.commander as text", "Its commander’s name"],
  ["units.figure-value", "Value of a figure"],
  ["units.holds", "Figures it can carry"],
  ["units.least-range", "Shortest range"],
  ["units.limbered-move", "Move when limbered"],
  ["units.woods-range", "Range in woods"],
  ["units.wounds-each", "Wounds of a model"],
  ["units.divisions", "In three divisions"],
  ["units.casualties", "Casualties at the start"],
  ["units.lost", "Lost before the battle"],
  ["units.wounds-taken", "Wounds at the start"],
  ["divisions.points", "Its commander’s points"],
  ["divisions.unenforced", "His rules that are not enforced"],
  ["works.fenders", "Starts padded"],
  ["race.road", "The fugitives’ road"],
  ["race.signal", "They set out at"],
  ["army", "Nation"],
  ["at", "Position"],
  ["on", "Stands on"],
  ["edge", "Own edge"],
  ["zone", "Deployment zone"],
  ["front", "Front rank"],
  ["troop", "Troop type"],
  ["rules", "Special rules"],
  ["unenforced", "Rules that are not enforced"],
  ["house", "House rules"],
  ["race", "The race"],
]);

/** By the key of what holds it, and its own. */
const hints = new Map([
  ["sides.zone", "The side may rearrange its units within this before the first turn."],
  [
    "sides.divisions",
    "The first division’s commander is the general, unless the side has its own.",
  ],
  ["sides.general", "He is over the divisions’ commanders, and has no units of his own."],
  ["sides.works", "A wall’s outside is on the left, as you go from its start to its end."],
  ["sides.race", "Only the side that holds the city has this."],
  ["sides.relief", "Help comes so many days, plus so many dice, after a unit escapes."],
  ["sides.doctrine", "How the drill opponent leads this side."],
  ["sides.budget", "Points for its siege train or its stores."],
  ["works.priced", "No, for the rest of a wall that a gate divides."],
  ["units.divisions", "Splits a phalanx into left, centre and right."],
  ["units.lost", "It starts hurt, with so many fewer than its full strength."],
  ["units.wounds-taken", "On an elephant or chariot that is still standing."],
  ["works.compound", "A breach in it counts toward victory."],
  ["works.built", "How much of a ramp stands at the start."],
]);

/** One key may be a flag under some rules and a name under others. */
export function labelAt(path: Path, kind?: Form["kind"]): string {
  const [key, tail] = [keysOf(path).at(-1) ?? "", tailOf(path)];
  return (
    labels.get(`${tail} as ${kind}`) ??
    labels.get(tail) ??
    labels.get(key) ??
    labelled(key.replace(/-percent$/, ""))
  );
}

export const hintAt = (path: Path) => hints.get(tailOf(path));

/** "unit", for the list of units or one of them. */
export const nounAt = (path: Path) => labelAt(path).toLowerCase().replace(/s$/, "");

export const sortOf = ({ troop, ground, kind, part }: Entry) =>
  labelled(textOf(troop ?? ground ?? kind ?? part));

/** What a list's item or an outline is called. */
export function titleAt(scenario: Entry, path: Path): string {
  const index = path.at(-1);
  if (typeof index !== "number") return labelAt(path);
  const entry = entryOf(valueAt(scenario, path));
  return textOf(entry.name) || sortOf(entry) || `${capitalised(nounAt(path))} ${index + 1}`;
}
