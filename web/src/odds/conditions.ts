// What a player asks of one outcome. Of a number it is a relation and a figure, as in "under:6". Of
// anything else it is the values that will do, as in "defender-breaks,both-break".

import { valueName } from "../components/Chart";
import type { Outcome } from "../protocol/generated";
import { labelled } from "../text/words";

export const relations = new Map<string, (value: number, figure: number) => boolean>([
  ["under", (value, figure) => value < figure],
  ["at-most", (value, figure) => value <= figure],
  ["exactly", (value, figure) => value === figure],
  ["at-least", (value, figure) => value >= figure],
  ["over", (value, figure) => value > figure],
]);

export const isNumeric = ({ kind }: Outcome) => kind === "number" || kind === "length";

export const valuesIn = (condition: string) => condition.split(",").filter(Boolean);

/** A fight may go on for ever, so its rounds are counted only until what is left is below this. */
const faint = 1e-9;

/** "under:6" gives "under" and "6". A slip of the finger may put more colons in the figure. */
export function partsOf(condition: string): [relation: string, figure: string] {
  const [relation = "", ...figure] = condition.split(":");
  return [relation, figure.join(":")];
}

function isInFaintTail({ chances }: Outcome, figure: number): boolean {
  const tail = chances.filter(({ value }, at) => Number(value) >= figure || !chances[at + 1]);
  return tail.every(({ chance }) => chance < faint);
}

export interface Test {
  /** "attacker casualties: under 6" */
  words: string;
  passes: (value: string) => boolean;
  /** It asks about values that may not have been counted, so its answer is never certain. */
  isPastCounting?: boolean;
}

/** Nothing if the condition is blank or half filled in. */
export function testOf(outcome: Outcome, condition: string): Test | undefined {
  const worded = (what: string) => `${labelled(outcome.title)}: ${what}`.toLowerCase();
  if (isNumeric(outcome)) {
    const [name, figure] = partsOf(condition);
    const relation = relations.get(name);
    if (!relation || !figure || Number.isNaN(Number(figure))) return undefined;
    return {
      words: worded(`${labelled(name)} ${figure}`),
      passes: (value) => relation(Number(value), Number(figure)),
      isPastCounting: isInFaintTail(outcome, Number(figure)),
    };
  }
  const values = valuesIn(condition);
  if (values.length === 0) return undefined;
  return {
    words: worded(values.map((value) => valueName(outcome, value)).join(" or ")),
    passes: (value) => values.includes(value),
  };
}
