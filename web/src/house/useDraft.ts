import { useState } from "preact/hooks";
import { forget, readRecord, store, storedUnder } from "../app/storage";
import { isEntry } from "../protocol/entries";
import type { Entry } from "../protocol/generated";
import { messageOf } from "../text/words";

const format = 1;

/** The format is in the key too, so that a later version's draft is never written over. */
const start = `house.${format}.`;

export function keptChanges(ruleSet: string): Entry {
  const stored = readRecord(storedUnder(start).get(ruleSet) ?? "", format)?.changes;
  return isEntry(stored) ? stored : {};
}

/** A rule set's house rules, as they were left. */
export function useDraft(ruleSet: string) {
  // Only while the browser refuses to keep it.
  const [unkept, setUnkept] = useState<{ changes: Entry; why: string } | null>(null);
  const stored = keptChanges(ruleSet);

  function setChanges(changes: Entry): void {
    try {
      if (Object.keys(changes).length === 0) forget(start + ruleSet);
      else store(start + ruleSet, JSON.stringify({ format, changes }));
      setUnkept(null);
    } catch (error) {
      setUnkept({ changes, why: messageOf(error) });
    }
  }

  const changes = unkept?.changes ?? stored;
  return { changes, setChanges, error: unkept?.why };
}
