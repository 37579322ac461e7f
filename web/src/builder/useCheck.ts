import { useMemo, useRef } from "preact/hooks";
import { entryOf, listOf } from "../editor/tree";
import { fileNow } from "../library/library";
import { readFile } from "../library/OpenFile";
import { isSame, isWithin } from "../protocol/entries";
import type {
  ArmyCheck,
  Entry,
  ListedCommander,
  PricedUnit,
  Problem,
  Value,
} from "../protocol/generated";
import { ApiError, isOutage } from "../server/call";
import { useAnswer } from "../server/useAnswer";
import { checkArmy } from "../server/workshop";
import { fingerprintOf, inDivision, type Roll, rolls } from "./edits";

const mayPass = (error: unknown) =>
  isOutage(error) || (error instanceof ApiError && [429, 503].includes(error.status));

/** What the engine said of an army. The player may have changed it since, so places may have moved. */
export class Checked {
  private readonly places: Record<Roll, Map<string, number>>;
  private readonly offered = new Map<string, PricedUnit>();

  /** As it was given, with an entry for each unit. A file may pick several copies in one. */
  readonly asked: Entry;

  constructor(
    readonly given: Entry,
    readonly check: ArmyCheck,
  ) {
    const isSpeltOut = rolls.every((roll) => isSame(given[roll], check.army[roll]));
    const { units, commanders } = check.army;
    const asked = isSpeltOut ? given : { ...given, units, ...(commanders && { commanders }) };
    this.asked = asked;
    const placesIn = (list?: Value) =>
      new Map(listOf(list).map((entry, at) => [fingerprintOf(entry), at]));
    this.places = { units: placesIn(asked.units), commanders: placesIn(asked.commanders) };
    for (const offer of [...check.troopTypes, ...check.offers]) {
      if (offer) this.offered.set(fingerprintOf(offer.entry), offer.unit);
    }
  }

  /** Where the army's unit or commander was when it was checked, or -1. */
  private placeThen(army: Entry, roll: Roll, place: number): number {
    const now = listOf(army[roll]);
    if (army[roll] === this.asked[roll]) return place;
    const isEdited = now.length === listOf(this.asked[roll]).length;
    return this.places[roll].get(fingerprintOf(now[place])) ?? (isEdited ? place : -1);
  }

  /** Null if it cannot be read, or has not been yet. */
  unit(army: Entry, place: number): PricedUnit | null {
    const entry = entryOf(listOf(army.units)[place]);
    const known = this.check.units[this.placeThen(army, "units", place)] ?? null;
    if (this.places.units.has(fingerprintOf(entry))) return known;
    return this.offered.get(fingerprintOf(inDivision(entry, ""))) ?? known;
  }

  commander(army: Entry, place: number): ListedCommander | null {
    return this.check.commanders[this.placeThen(army, "commanders", place)] ?? null;
  }

  problems(army: Entry, roll: Roll, place: number): Problem[] {
    const path = [roll, this.placeThen(army, roll, place)];
    return this.check.problems.filter((problem) => isWithin(problem.path, path));
  }
}

/** `house` names house rules in the library, or is "". */
export async function checkNow(army: Entry, house: string): Promise<Checked> {
  const file = house ? await readFile({ kind: "house-rules", name: house }) : undefined;
  return new Checked(army, await checkArmy({ army, house: file }));
}

/** The last answer stands while another is awaited, and if that fails. */
export function useCheck(army: Entry, house = "") {
  const text = useMemo(() => JSON.stringify(army), [army]);
  const version = house && fileNow({ kind: "house-rules", name: house })?.version;
  const { value, error, isPending } = useAnswer(
    `${house} ${version} ${text}`,
    () => checkNow(army, house),
    mayPass,
  );
  const latest = useRef<Checked>();
  latest.current = value ?? latest.current;
  return { checked: latest.current, error, isCurrent: !isPending && !error };
}
