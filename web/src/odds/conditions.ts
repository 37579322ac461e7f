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

export interface Test {
  /** "attacker casualties: under 6" */
  words: string;
  passes: (value: string) => boolean;
}

/** Nothing if the condition is blank or half filled in. */
export function testOf(outcome: Outcome, condition: string): Test | undefined {
  const worded = (what: string) => `${labelled(outcome.title)}: ${what}`.toLowerCase();
  if (isNumeric(outcome)) {
    const [name = "", figure = ""] = condition.split(":");
    const relation = relations.get(name);
    if (!relation || !figure || Number.isNaN(Number(figure))) return undefined;
    return {
      words: worded(`${labelled(name)} ${figure}`),
      passes: (value) => relation(Number(value), Number(figure)),
    };
  }
  const values = valuesIn(condition);
  if (values.length === 0) return undefined;
  return {
    words: worded(values.map((value) => valueName(outcome, value)).join(" or ")),
    passes: (value) => values.includes(value),
  };
}
