// The saved game that the form has chosen. It is too long for the address, so the tab holds it.

import type { TextFile } from "../protocol/generated";

const key = "astragal.lab.save";

export function holdSave(save?: TextFile): void {
  try {
    sessionStorage.removeItem(key);
    if (save) sessionStorage.setItem(key, JSON.stringify(save));
  } catch {
    // With storage full or blocked, it has to be chosen again after a reload.
  }
}

export function heldSave(): TextFile | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
