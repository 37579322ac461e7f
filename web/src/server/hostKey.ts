import { signal } from "@preact/signals";

const stored = "astragal.host";

function recall(): string | null {
  try {
    return localStorage.getItem(stored);
  } catch {
    return null;
  }
}

/** What lets this browser list, create and download games. */
export const hostKey = signal(recall());

/** Keeps the key of the printed address, and takes it out of sight so that it is not passed on. */
export function takeHostKey(): void {
  const key = /^#host=(.+)$/.exec(location.hash)?.[1];
  if (!key) return;
  hostKey.value = key;
  history.replaceState(null, "", "#/");
  try {
    localStorage.setItem(stored, key);
  } catch {
    // With storage blocked, the key lasts as long as the page.
  }
}
