import type { TextFile } from "../src/protocol/generated";

export const markup = "<img src=x onerror=alert(1)>";

/** Two units, with markup wherever a name can go. */
export const skirmish: TextFile = {
  name: "skirmish.toml",
  text: `
format = 1
rules = "successors"
title = "Ford ${markup}"
briefing = "${markup}"

[table]
width = 24
depth = 24

[[sides]]
name = "Gauls ${markup}"
edge = "south"
units = [{ name = "${markup}", troop = "gauls", figures = 12, at = [12, 6] }]

[[sides]]
name = "Hellenes"
edge = "north"
units = [{ name = "Hoplites", troop = "hoplites", figures = 16, at = [12, 18] }]
`,
};
