import type { Page } from "playwright-core";
import type { TextFile } from "../src/protocol/generated";
import { textOf } from "./text";

/** One wall, with sappers a few turns' digging from it and nobody who can shoot. */
export const keep: TextFile = {
  name: "keep.toml",
  text: `
format = 1
rules = "marnon"
title = "The keep"
briefing = "Dig under the wall."

[calendar]
month = 6
day = 1
days = 3

[table]
width = 40
depth = 36

[[sides]]
name = "Besiegers"
edge = "south"
budget = 40
zone = [[0, 0], [40, 0], [40, 14], [0, 14]]
units = [
    { name = "Knights", figures = 10, armour = "full", commander = true, at = [30, 6] },
    { name = "Sappers", figures = 10, at = [18, 12] },
]

[[sides]]
name = "Garrison"
edge = "north"
budget = 10
zone = [[12, 21], [28, 21], [28, 33], [12, 33]]
units = [
    { name = "Guard", figures = 8, armour = "full", commander = true, at = [24, 28], facing = "south" },
    { name = "Servants", figures = 8, at = [16, 28], facing = "south" },
]
works = [
    { name = "South wall", part = "stone-wall", from = [28, 20], to = [12, 20] },
    { name = "East wall", part = "stone-wall", from = [29, 34], to = [29, 20] },
    { name = "North wall", part = "stone-wall", from = [12, 34], to = [28, 34] },
    { name = "West wall", part = "stone-wall", from = [11, 20], to = [11, 34] },
]
`,
};

/** The same, with gunners at either end of the wall. */
export const battery: TextFile = {
  name: "battery.toml",
  text: keep.text.replace(
    'name = "Knights", figures = 10, armour = "full", commander = true,',
    'name = "Gunners", figures = 4,',
  ),
};

export const shop = (page: Page) => page.getByRole("region", { name: "Shop" });
export const notes = (page: Page) => page.getByRole("region", { name: "Date and stores" });
export const news = (page: Page) => page.locator(".news");

/** Waits until the total has changed. */
export async function buy(page: Page, ware: string, count: number) {
  const total = shop(page).getByRole("status");
  const before = await total.innerText();
  await shop(page).getByLabel(ware, { exact: true }).fill(String(count));
  await textOf(total).not.toBe(before);
}
