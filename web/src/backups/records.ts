// What a browser holds for itself that is worth keeping: work that has not yet moved into the
// library, and preferences.

import { newId, readRecord, stored, storedUnder, tryToStore } from "../app/storage";

const isWork = (key: string) => /^(army|draft|house)\./.test(key);

/** Any other says who this browser is and what it is doing, as the host's key does. */
const isPortable = (key: string) => isWork(key) || key === "lengths" || key.startsWith("read.");

/** Only a draft says when that was. */
const lastChanged = (text: string) => Number(readRecord(text, 1)?.changed) || 0;

/** Armies, drafts and house rules, by their keys. Drafts are in the order of their last changes. */
export const heldWork = () =>
  [...storedUnder("")]
    .filter(([key]) => isWork(key))
    .sort(([, one], [, other]) => lastChanged(one) - lastChanged(other));

export const portableRecords = () =>
  Object.fromEntries([...storedUnder("")].filter(([key]) => isPortable(key)));

/** Takes a backup's records, and writes over none. Gives how many of them are pieces of work. */
export function takeRecords(records: Record<string, string>): { held: number; refused: number } {
  const texts = new Set(heldWork().map(([, text]) => text));
  const outcome = { held: 0, refused: 0 };
  for (const [key, text] of Object.entries(records)) {
    const isFree = stored(key) === null;
    if (!isWork(key)) {
      if (isFree && isPortable(key)) tryToStore(key, text);
    } else if (!texts.has(text)) {
      ++outcome[tryToStore(isFree ? key : `${key}.${newId()}`, text) ? "held" : "refused"];
    }
  }
  return outcome;
}
