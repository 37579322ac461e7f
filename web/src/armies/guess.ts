import type { Catalogue, Imported } from "../protocol/generated";

const doubtsOf = ({ notes, unread }: Imported) => notes.length + unread.length;

/** Troop types and columns are shared among rule sets, so several may read a part of a list. */
const byFit = (one: Imported, other: Imported) =>
  other.units.length - one.units.length || doubtsOf(one) - doubtsOf(other);

/** A spreadsheet does not name its rules. Gives its best reading, if any rules read it. */
export async function bestReading(
  { ruleSets }: Catalogue,
  read: (ruleSet: string) => Promise<Imported>,
): Promise<Imported | undefined> {
  const tries = await Promise.allSettled(ruleSets.map(({ name }) => read(name)));
  const armies = tries.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
  return armies.sort(byFit)[0];
}
