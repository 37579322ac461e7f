import type { TextFile } from "../src/protocol/generated";

/** With seed 1, each unit of legionaries wins the first round, and is asked in turn what it does. */
export const twoFights: TextFile = {
  name: "two-fights.toml",
  text: `
format = 1
rules = "hail-caesar"
title = "Two fights"

[table]
width = 48
depth = 48

[[sides]]
name = "Romans"
edge = "south"
divisions = [{ name = "Legion" }]
units = [
    { name = "Left", troop = "legionaries", division = "Legion", at = [10, 24] },
    { name = "Right", troop = "legionaries", division = "Legion", at = [38, 24] },
]

[[sides]]
name = "Britons"
edge = "north"
divisions = [{ name = "Host" }]
units = [
    { troop = "archers", division = "Host", at = [10, 24] },
    { troop = "archers", division = "Host", at = [38, 24] },
    { troop = "warband", division = "Host", at = [16, 42] },
    { troop = "warband", division = "Host", at = [24, 42] },
    { troop = "warband", division = "Host", at = [32, 42] },
]
`,
};
