// #/odds/RULESET/PROCEDURE?a=NAME=VALUE+NAME=VALUE&b=…&house=NAME holds all that the screen shows.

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
) {
  const query = [queryOf(situations), house && `house=${encodeURIComponent(house)}`];
  return `#/odds/${ruleSet}/${procedure}?${query.filter(Boolean).join("&")}`;
}
