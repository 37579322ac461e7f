import type { TextFile } from "../src/protocol/generated";

/** A ram, a ballista and a landing party off one wall, with nobody near enough to answer. */
export const seawall: TextFile = {
  name: "seawall.toml",
  text: `
format = 1
rules = "classical-hack"
title = "The sea wall"
briefing = "Breach it, and land."

[table]
width = 40
depth = 48
areas = [{ name = "Bay", ground = "water", outline = [[0, 0], [40, 0], [40, 16], [0, 16]] }]
roads = [{ name = "Street", route = [[38, 44], [2, 44]] }]

[[sides]]
name = "Fleet"
army = "macedonian"
edge = "south"
units = [
    { name = "Ram ship", troop = "barge", at = [10, 10] },
    { name = "Ram", troop = "ram", on = "Ram ship" },
    { name = "Troop ship", troop = "barge", at = [16, 9] },
    { name = "Marines", troop = "peltasts", on = "Troop ship" },
    { name = "Engine ship", troop = "barge", at = [30, 7] },
    { name = "Ballista", troop = "ballista", on = "Engine ship" },
]

[[sides]]
name = "Town"
army = "persian"
edge = "north"
units = [
    { name = "King", troop = "fugitives" },
    { name = "Watch", troop = "spearmen", figures = 8, on = "East wall" },
    { name = "Reserve", troop = "spearmen", at = [33, 36] },
]
works = [
    { name = "East wall", kind = "wall", from = [40, 17], to = [22, 17], compound = true },
    { name = "West wall", kind = "wall", from = [22, 17], to = [0, 17], compound = true },
]

[sides.race]
road = "Street"
city = [[0, 16], [40, 16], [40, 48], [0, 48]]
`,
};
