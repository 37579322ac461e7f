import type { Catalogue, Imported } from "../protocol/generated";
import { readWithOwnRules } from "./ownRules";

/** Troop types and columns are shared among rule sets, so several may read a part of a list. */
const byFit = (one: Imported, other: Imported) =>
  other.units.length - one.units.length || one.notes.length - other.notes.length;

/** A spreadsheet does not name its rules. Gives those that read it best, if any read it. */
export async function guessRuleSet(file: File, encoding: string, { ruleSets }: Catalogue) {
  const tries = await Promise.allSettled(
    ruleSets.map(({ name }) => readWithOwnRules(file, name, encoding)),
  );
  const armies = tries.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
  return armies.filter(({ units }) => units.length > 0).sort(byFit)[0]?.ruleSet;
}
