// Where in the pages each of the library's files is found.

import type { Shelf } from "../protocol/generated";
import type { FileRef } from "./library";

const places: Record<Shelf, string> = {
  armies: "armies",
  scenarios: "editor",
  "house-rules": "house/mine",
  offers: "offers",
};

export const pageOf = ({ kind, name }: FileRef) => `#/${places[kind]}/${encodeURIComponent(name)}`;

/** A page's address, under house rules in the library, or under none for "". */
export const underHouse = (address: string, house: string) =>
  house ? `${address}?${new URLSearchParams({ house })}` : address;

export const builderOf = (army: string) => `#/build/${encodeURIComponent(army)}`;

/** No shipped army's id holds a slash, and nor does any name. */
export const ownArmyId = (name: string) => `mine/${name}`;

export const battleWith = (ruleSet: string, army: string, house = "") =>
  `#/battle/${ruleSet}?${new URLSearchParams({ first: ownArmyId(army), house })}`;

/** The name in a word of such an address. One that was mistyped is taken as it stands. */
export function nameIn(word: string): string {
  try {
    return decodeURIComponent(word);
  } catch {
    return word;
  }
}

/** A form for a new game or a study, with some of the library's files chosen. */
export function formWith(place: "new" | "lab", files: { scenario?: string; house?: string }) {
  const query = new URLSearchParams();
  if (files.scenario) query.set("mine", files.scenario);
  if (files.house) query.set("house", files.house);
  return `#/${place}?${query}`;
}
