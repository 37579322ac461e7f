import type { TextFile } from "../src/protocol/generated";

/** Markup in a club's words must stay text. */
export const angonText = "Barbed <b>&amp;</b> heavy.";

const house = (under: string) => `
[${under}special-rules.angon]
text = "${angonText}"
points = 2
effects = [{ on = "enemy-save", add = "{saves.pilum}", when = ["fighting", "first-round"] }]

[${under}troops.franks]
like = "warband"
rules = ["angon"]
`;

export const angons: TextFile = { name: "angons.toml", text: `rules = "hail-caesar"${house("")}` };

export const frankishRaid: TextFile = {
  name: "raid.toml",
  text: `
format = 1
rules = "hail-caesar"
title = "A raid"

[table]
width = 48
depth = 48

[[sides]]
name = "Franks"
edge = "south"
divisions = [{ name = "Host" }]
units = [{ name = "Salians", troop = "franks", division = "Host", at = [24, 12] }]

[[sides]]
name = "Romans"
edge = "north"
divisions = [{ name = "Legion" }]
units = [{ name = "Lanciarii", troop = "legionaries", division = "Legion", at = [24, 36] }]
${house("house.")}`,
};
