// How the pages describe the library's files.

import type { LibraryFile, Shelf } from "../protocol/generated";
import { titled } from "../text/ruleSets";
import { counted } from "../text/words";

export const shelfWords: Record<Shelf, { one: string; title: string }> = {
  armies: { one: "Army", title: "Armies" },
  scenarios: { one: "Scenario", title: "Scenarios" },
  "house-rules": { one: "House rules", title: "House rules" },
  offers: { one: "Offered army", title: "Offered armies" },
};

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const dateOf = ({ modified }: { modified: number }) => dates.format(modified);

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
