// #/odds/RULESET/PROCEDURE?a=NAME=VALUE+NAME=VALUE&b=…&house=NAME holds all that the screen shows.
// Two outcomes together add &together=OUTCOME,OUTCOME&first=CONDITION&second=CONDITION.

import { argumentsOf, type Values, valuesOf } from "../components/parameters";

export const letters = ["a", "b"] as const;

/** A space in a name must not divide it. */
const unbroken = "\u00a0";

export function situationsIn(query: URLSearchParams, example: readonly string[]): Values[] {
  const [first, second] = letters.map((letter) =>
    query
      .get(letter)
      ?.split(" ")
      .filter(Boolean)
      .map((word) => word.replaceAll(unbroken, " ")),
  );
  return [first ?? example, ...(second ? [second] : [])].map(valuesOf);
}

/** Two outcomes, and what is asked of each. */
export type Pairing = [Wish, Wish];

export interface Wish {
  outcome: string;
  /** As conditions.ts reads it. */
  condition: string;
}

export function pairingIn(query: URLSearchParams): Pairing | undefined {
  const [first, second = ""] = query.get("together")?.split(",") ?? [];
  if (!first) return undefined;
  return [
    { outcome: first, condition: query.get("first") ?? "" },
    { outcome: second, condition: query.get("second") ?? "" },
  ];
}

function pairingQuery([first, second]: Pairing): string {
  const together = `${first.outcome},${second.outcome}`;
  const given = Object.entries({ together, first: first.condition, second: second.condition });
  const query = new URLSearchParams(given.filter(([, value]) => value));
  return `${query}`.replace(/%3A|%2C/g, decodeURIComponent);
}

export function queryOf(situations: Values[]): string {
  // Equals signs and commas are safe here, and leave the address readable.
  const spelt = (word: string) =>
    encodeURIComponent(word.replaceAll(" ", unbroken)).replace(/%3D|%2C/g, decodeURIComponent);
  const parts = situations.map(
    (values, at) => `${letters[at]}=${argumentsOf(values).map(spelt).join("+")}`,
  );
  return parts.join("&");
}

export function addressOf(
  ruleSet: string,
  procedure: string,
  situations: Values[],
  house?: string,
  pairing?: Pairing,
) {
  const query = [
    queryOf(situations),
    house && `house=${encodeURIComponent(house)}`,
    pairing && pairingQuery(pairing),
  ];
  return `#/odds/${ruleSet}/${procedure}?${query.filter(Boolean).join("&")}`;
}
