// Builds armies through the builder's page, from a catalogue of our own in BattleScribe's form.

import type { Page } from "playwright-core";
import { drop } from "./files";
import { textOf } from "./text";

const fields = "Clash|Sustained|Short Range|Long Range|Morale Save|Stamina|Special|Leadership";

const cost = (points: number) => `<costs><cost name="Points" value="${points}.0"/></costs>`;

function entry(name: string, points: number, values: string, options = "") {
  const cells = values.split("|");
  const characteristics = fields
    .split("|")
    .map((field, at) => `<characteristic name="${field}">${cells[at]}</characteristic>`);
  return `<selectionEntry id="e${points}" name="${name}" type="unit">
    <profiles>
      <profile id="p${points}" name="${name}" typeName="Unit Stats">
        <characteristics>${characteristics.join("")}</characteristics>
      </profile>
    </profiles>
    <selectionEntries>${options}</selectionEntries>
    ${cost(points)}
  </selectionEntry>`;
}

const stubborn = `<selectionEntry id="o" name="Stubborn" type="upgrade">${cost(2)}</selectionEntry>`;

export const catalogue = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<catalogue id="c" name="Hill tribes" battleScribeVersion="2.03"
    xmlns="http://www.battlescribe.net/schema/catalogueSchema">
  <selectionEntries>
    ${entry("Chieftain", 0, "-|-|-|-|-|-|-|8")}
    ${entry("Tribal warband", 25, "9|6|2|0|5+|6|Wild Fighters|0", stubborn)}
    ${entry("Noble medium cavalry", 27, "8|5|3|0|5+|6|-|0")}
    ${entry("Skirmishers with slings", 12, "2|2|2|2|0|4|-|0")}
    ${entry("Hired heavy infantry", 26, "7|7|3|0|4+|6|-|0")}
  </selectionEntries>
</catalogue>`;

export const pane = (page: Page, name: "On offer" | "The army" | "The limits") =>
  page.getByRole("region", { name, exact: true });

export const points = (page: Page) => page.getByRole("status", { name: "Points" }).first();

/** Only a narrow screen has to be told which pane to show. */
export async function show(page: Page, tab: "On offer" | "Army" | "Limits") {
  await points(page).waitFor();
  const radio = page.getByRole("radiogroup", { name: "Show" }).getByRole("radio", { name: tab });
  if (await radio.isVisible()) await radio.check();
}

export async function pick(page: Page, name: string, count = 1) {
  const more = pane(page, "On offer").getByRole("button", {
    name: `${name}: one more`,
    exact: true,
  });
  for (let left = count; left > 0; left--) await more.click();
}

/** From the builder's first page, a host's or a guest's. */
export async function beginFromCatalogue(page: Page) {
  await page.getByRole("region", { name: "Your own list" }).waitFor();
  await drop(page, "Hill tribes.cat", catalogue);
  await page.getByRole("button", { name: "Build an army from this list" }).click();
  await points(page).waitFor();
}

/** Six warbands at 25, two of cavalry at 27 and four of slingers at 12 make 252 points. */
export async function pickTwelve(page: Page) {
  await pick(page, "Tribal warband", 6);
  await pick(page, "Noble medium cavalry", 2);
  await pick(page, "Skirmishers with slings", 4);
}

/** From any of the host's pages to the page of a kept army of twelve units, for Hail Caesar. */
export async function buildArmyOfTwelve(page: Page, name = "Hill tribes") {
  await page.evaluate("location.hash = '#/build'");
  await beginFromCatalogue(page);
  await pickTwelve(page);
  await page.getByRole("button", { name: "Add Chieftain" }).click();
  await page.getByLabel("Army’s name").fill(name);
  await textOf(points(page)).toContain("252 points");
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByRole("heading", { level: 1, name }).waitFor();
}
