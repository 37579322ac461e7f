// How the pages describe the library's files.

import type { LibraryFile, Shelf } from "../protocol/generated";
import { titled } from "../text/ruleSets";
import { counted, sentence } from "../text/words";

export const shelfWords: Record<Shelf, { one: string; title: string }> = {
  armies: { one: "Army", title: "Armies" },
  scenarios: { one: "Scenario", title: "Scenarios" },
  "house-rules": { one: "House rules", title: "House rules" },
  offers: { one: "Offered army", title: "Offered armies" },
};

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** It is never broken across lines. */
export const dateOf = ({ modified }: { modified: number }) =>
  dates.format(modified).replaceAll(" ", "\u00a0");

export const joined = (facts: (string | false | null | undefined)[]) =>
  facts.filter(Boolean).join(" · ");

/** "Hail Caesar · 12 units · 300 points" */
export const factsOf = ({ ruleSet, units, points, sides }: LibraryFile) =>
  joined([
    ruleSet && titled(ruleSet),
    units !== undefined && counted(units, "unit"),
    points !== undefined && counted(points, "point"),
    sides?.join(" against "),
  ]);

/** Why it is a draft, without its name, which the page has given already. */
export function problemOf({ name, problem }: LibraryFile): string {
  const lines = (problem ?? "").split("\n").map((line) => {
    const isNamed = line.startsWith(`${name}, `) || line.startsWith(`${name}: `);
    return sentence(isNamed ? line.slice(name.length + 2) : line);
  });
  return lines.join("\n");
}
