import { fileAt, fileNow, filesOn } from "../library/library";
import { readFile } from "../library/OpenFile";
import { ownArmyId } from "../library/places";
import type { Armies, Catalogue, Emblem, Entry, Side, Workshop } from "../protocol/generated";
import {
  checkArmy,
  checkScenario,
  fetchArmyLists,
  fetchWorkshop,
  openScenario,
} from "../server/workshop";
import { counted } from "../text/words";
import { readArmy } from "./lists";

/** An army that can take the field. */
export type Contender = { id: string; title: string } & (
  | { from: "library"; name: string; isDraft: boolean }
  | { from: "list"; entry: Entry }
  | { from: "scenario"; scenario: string; side: Side }
);

/** What comes with a rule set, and never changes. */
export interface Shipped {
  workshop: Workshop;
  armies: Contender[];
}

export async function fetchShipped(ruleSet: string, { scenarios }: Catalogue): Promise<Shipped> {
  const [workshop, lists] = await Promise.all([fetchWorkshop(ruleSet), fetchArmyLists(ruleSet)]);
  const titleOf = (scenario: string) =>
    scenarios.find(({ name }) => name === scenario)?.title ?? scenario;
  const sides = workshop.armies.map(
    ({ army, name, scenario, side }): Contender => ({
      id: army,
      title: `${name} (${titleOf(scenario)})`,
      from: "scenario",
      scenario,
      side,
    }),
  );
  const samples = lists.shipped.map(
    ({ key, name, points, army }): Contender => ({
      id: key,
      title: `${name} (${counted(points, "point")})`,
      from: "list",
      entry: army,
    }),
  );
  return { workshop, armies: [...sides, ...samples] };
}

export function contendersFor(ruleSet: string, { armies }: Shipped): Contender[] {
  const own = filesOn("armies", ruleSet).map(
    ({ name, problem }): Contender => ({
      id: ownArmyId(name),
      title: problem ? `${name} (draft)` : name,
      from: "library",
      name,
      isDraft: problem !== null,
    }),
  );
  return [...own, ...armies];
}

/** An address may name an army that is renamed or gone. No other is put in its place unasked. */
export function contenderAt(among: Contender[], id: string): Contender {
  const name = id.slice(id.indexOf("/") + 1);
  const now = id === ownArmyId(name) ? fileNow({ kind: "armies", name }) : undefined;
  const found = among.find((each) => each.id === (now ? ownArmyId(now.name) : id));
  const title = `${name} (not in the library)`;
  return found ?? { id, title, from: "library", name, isDraft: true };
}

export const isReady = (army: Contender) => army.from !== "library" || !army.isDraft;

/** Another of one's own, or else a scenario's second side, which in a siege is the garrison. */
export function usualEnemy(among: Contender[], own?: string): Contender | undefined {
  const others = among.filter((each) => each.id !== own && isReady(each));
  const isUsual = (each: Contender) =>
    each.from === "library" || (each.from === "scenario" && each.side === 1);
  return others.find(isUsual) ?? others[0] ?? among[0];
}

/** Two armies, and the name of the house rules under which they meet, or "". */
export interface Meeting {
  first: Contender;
  second: Contender;
  house: string;
}

export const houseVersion = (name: string) => fileNow({ kind: "house-rules", name })?.version;

export const readHouse = async (name: string) =>
  name ? readFile({ kind: "house-rules", name }) : undefined;

/** It changes whenever the army does. */
export const keyOf = (army: Contender) =>
  `${army.id} ${army.from === "library" && fileAt({ kind: "armies", name: army.name })?.version}`;

export const meetingKey = ({ first, second, house }: Meeting) =>
  JSON.stringify([keyOf(first), keyOf(second), house, houseVersion(house)]);

export const asArmy = async (army: Contender) =>
  army.from === "library" ? readFile({ kind: "armies", name: army.name }) : army.id;

/** The files as they now stand. */
export const readMeeting = async ({ first, second, house }: Meeting): Promise<Armies> => ({
  first: await asArmy(first),
  second: await asArmy(second),
  house: await readHouse(house),
});

/** Null stands for a unit whose entry is at fault. */
export type Units = ({ name: string; emblem: Emblem } | null)[];

export async function unitsOf(army: Contender): Promise<Units> {
  if (army.from === "scenario") {
    const { scenario } = await openScenario(army.scenario);
    return (await checkScenario(scenario)).blocks[army.side] ?? [];
  }
  const { units } =
    army.from === "list"
      ? await checkArmy({ army: army.entry })
      : await readArmy(await readFile({ kind: "armies", name: army.name }));
  return units;
}
