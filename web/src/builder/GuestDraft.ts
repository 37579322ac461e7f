import { computed, signal } from "@preact/signals";
import { newId, readRecord, store, storedUnder, tryToForget } from "../app/storage";
import { textOf } from "../editor/tree";
import { isEntry } from "../protocol/entries";
import type { Entry } from "../protocol/generated";
import { offerArmy } from "../server/builder";
import type { Draft } from "./Draft";

const start = "guest-army.";
const format = 1;

export interface GuestArmy {
  entry: Entry;
  /** The secret by which a newer offer of it replaces an older. */
  ticket: string;
  /** One that is `begun` has only been looked at. One that is `revised` has changed since its offer. */
  stage: "begun" | "built" | "offered" | "revised";
}

/** Those that the browser's storage would not take. They last as long as the page. */
const unstored = signal(new Map<string, GuestArmy>());

function armyIn(text: string): GuestArmy | null {
  const record = readRecord(text, format);
  return record && isEntry(record.entry) ? (record as unknown as GuestArmy) : null;
}

/** The armies that this browser holds, by their ids. */
export const guestArmies = computed(() => {
  const armies = new Map<string, GuestArmy>();
  for (const [id, text] of storedUnder(start)) {
    const army = armyIn(text);
    if (army) armies.set(id, army);
  }
  return new Map([...armies, ...unstored.value]);
});

function markUnstored(id: string, army?: GuestArmy): void {
  const armies = new Map(unstored.peek());
  if (army) armies.set(id, army);
  else if (!armies.delete(id)) return;
  unstored.value = armies;
}

export function holdGuestArmy(id: string, army: GuestArmy): void {
  try {
    store(start + id, JSON.stringify({ format, ...army }));
    markUnstored(id);
  } catch {
    markUnstored(id, army);
  }
}

export function forgetGuestArmy(id: string): void {
  tryToForget(start + id);
  markUnstored(id);
}

/** Gives its id. It takes the place of any that was only looked at. */
export function beginGuestArmy(entry: Entry): string {
  for (const [id, { stage }] of guestArmies.peek()) if (stage === "begun") forgetGuestArmy(id);
  const id = newId();
  holdGuestArmy(id, { entry, ticket: [newId(), newId(), newId()].join("-"), stage: "begun" });
  return id;
}

export const nameOfArmy = ({ name }: Entry) => textOf(name) || "New army";

/** A guest's army, which is held in his own browser. */
export class GuestDraft implements Draft {
  /** If another tab deletes it, it stays here, and the next change holds it again. */
  readonly army = computed(() => {
    this.latest = guestArmies.value.get(this.id) ?? this.latest;
    return this.latest;
  });
  readonly entry = computed(() => this.army.value.entry);
  readonly name = computed(() => nameOfArmy(this.entry.value));
  readonly isStored = computed(() => !unstored.value.has(this.id));

  constructor(
    private readonly id: string,
    private latest: GuestArmy,
  ) {}

  change(entry: Entry): void {
    const army = this.army.peek();
    const wasOffered = army.stage === "offered" || army.stage === "revised";
    holdGuestArmy(this.id, { ...army, entry, stage: wasOffered ? "revised" : "built" });
  }

  async rename(name: string): Promise<void> {
    this.change({ ...this.entry.peek(), name });
  }

  /** Gives whether it took the place of an earlier offer. */
  async offer(from: string): Promise<boolean> {
    // One that is only begun could be swept away with its ticket, if the answer were lost.
    const army = this.army.peek();
    if (army.stage === "begun") holdGuestArmy(this.id, { ...army, stage: "built" });
    const { entry, ticket } = this.army.peek();
    const { wasWaiting } = await offerArmy({ army: entry, from, ticket });
    holdGuestArmy(this.id, { ...this.army.peek(), stage: "offered" });
    return wasWaiting;
  }
}
