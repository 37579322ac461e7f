// What the browser keeps of the player's own work. Each record has a key to itself, so that two
// tabs, or two versions of Astragal, never write over what the other has kept.

import { signal } from "@preact/signals";

const prefix = "astragal.";

/** Whatever reads the store during a render is drawn again when it changes. */
const revision = signal(0);
addEventListener("storage", () => revision.value++);

/** Null if there is none, or storage is blocked. */
export function stored(key: string): string | null {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** By the rest of their keys. Empty where storage is blocked. */
export function storedUnder(start: string): Map<string, string> {
  revision.value;
  const found = new Map<string, string>();
  try {
    for (const key of Object.keys(localStorage).sort()) {
      if (!key.startsWith(prefix + start)) continue;
      found.set(key.slice(prefix.length + start.length), localStorage.getItem(key) ?? "");
    }
  } catch {
    // `store` says so, when there is something to lose.
  }
  return found;
}

/** Null for a record that is damaged, or of another format. */
export function readRecord(text: string, format: number): Record<string, unknown> | null {
  try {
    const record = JSON.parse(text);
    return record?.format === format ? record : null;
  } catch {
    return null;
  }
}

/** If it throws, what was stored is as it was. */
export function store(key: string, text: string): void {
  try {
    localStorage.setItem(prefix + key, text);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Error(
      `This browser’s storage is ${isFull ? "full" : "blocked"}, so this is not kept. ` +
        `Save it as a file${isFull ? ", or remove an army that you no longer need" : ""}.`,
    );
  }
  revision.value++;
}

/** Whether it was stored. */
export function tryToStore(key: string, text: string): boolean {
  try {
    store(key, text);
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  localStorage.removeItem(prefix + key);
  revision.value++;
}

/** For a record that may be missing, or in storage that is blocked. */
export function tryToForget(key: string): void {
  if (stored(key) !== null) forget(key);
}

// `randomUUID` is missing from a page that is served over plain HTTP to another machine.
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
