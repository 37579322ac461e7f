import { signal } from "@preact/signals";
import { edition } from "#edition";
import { stored, tryToStore } from "../app/storage";

/** What lets this browser list, create and download games. */
export const hostKey = signal(edition.fixedHostKey ?? stored("host"));

/** Keeps the key of the printed address, and takes it out of sight so that it is not passed on. */
export function takeHostKey(): void {
  const key = /^#host=(.+)$/.exec(location.hash)?.[1];
  if (!key) return;
  hostKey.value = edition.fixedHostKey ?? key;
  history.replaceState(null, "", "#/");
  // With storage blocked, the key lasts as long as the page.
  tryToStore("host", key);
}
