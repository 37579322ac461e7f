// The part of a backup that the page keeps for itself: armies, scenarios and house rules.

import { forget, newId, store, storedUnder } from "../app/storage";

/** These say who this browser is and what it is doing, and are not the player's work. */
const isOwn = (key: string) => /^(host|browser|backed-up|adjusting\..*)$/.test(key);

/** Records of these kinds are known by ids of their own, so there can be two versions of one. */
const copiedKinds = ["army.", "draft."];

export const keptRecords = () => new Map([...storedUnder("")].filter(([key]) => !isOwn(key)));

export const isWork = (key: string) => [...copiedKinds, "house."].some((it) => key.startsWith(it));

export interface KeptRestored {
  added: string[];
  /** House rules that differ from those in this browser, which stay as they are. */
  passedOver: string[];
}

/** It writes over nothing. If it throws, it has added nothing. */
export function restoreKept(records: Map<string, string>): KeptRestored {
  const here = keptRecords();
  const texts = new Set(here.values());
  const restored: KeptRestored = { added: [], passedOver: [] };
  function add(key: string, text: string) {
    store(key, text);
    restored.added.push(key);
  }
  try {
    for (const [key, text] of records) {
      if (isOwn(key) || here.get(key) === text) continue;
      const kind = copiedKinds.find((each) => key.startsWith(each));
      if (!here.has(key)) add(key, text);
      else if (kind && !texts.has(text)) add(kind + newId(), text);
      else if (!kind && isWork(key)) restored.passedOver.push(key);
    }
  } catch {
    restored.added.forEach(forget);
    throw new Error(
      "This browser’s storage is full or blocked, so nothing was restored. " +
        "Remove an army or a scenario that you no longer need, and try again.",
    );
  }
  return restored;
}
