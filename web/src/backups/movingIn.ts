// Released pages keep armies, drafts and house rules in the browser. These move into the library as
// soon as the browser has the host's key. The engine notes each one that it has taken, so sending
// one twice, or from two tabs, does no harm.

import { signal } from "@preact/signals";
import { amend, route } from "../app/route";
import { stored, tryToForget } from "../app/storage";
import { refreshLibrary } from "../library/library";
import { pageOf } from "../library/places";
import type { LibraryFile } from "../protocol/generated";
import { ApiError, call, isOutage, isUnknownKey } from "../server/call";
import { hostKey } from "../server/hostKey";
import { messageOf } from "../text/words";
import { heldWork } from "./records";

const retryPause = 2000;

/** No page is drawn meanwhile, since it would show the library without these files. */
export const isMovingIn = signal(false);
/** What the host has yet to be told of. */
export const movedIn = signal<LibraryFile[]>([]);
/** Why each record that stays in the browser could not move, by its key. */
export const whyStranded = signal<Record<string, string>>({});

/** Another tab of the app may have been moving the same record. */
const mayPass = (error: unknown) =>
  isOutage(error) ||
  (error instanceof ApiError &&
    ([429, 503].includes(error.status) || error.message.startsWith("Another tab")));

/** A released page's address has the record's id, where this one's has the file's name. */
function followTo(file: LibraryFile, key: string): void {
  const { path } = route.peek();
  const id = key.slice(key.indexOf(".") + 1);
  if (path[1] === id) amend(pageOf(file));
}

async function moveIn(key: string, text: string): Promise<void> {
  const body = { key, text };
  const { file } = await call("POST /api/browser-records", { key: hostKey.peek(), body });
  // A released page may be open in another tab, and have changed it.
  if (stored(key) === text) tryToForget(key);
  if (!file) return;
  movedIn.value = [...movedIn.peek(), file];
  followTo(file, key);
}

async function moveAllIn(): Promise<void> {
  for (const [key, text] of heldWork()) {
    try {
      await moveIn(key, text);
    } catch (error) {
      if (isUnknownKey(error)) return;
      whyStranded.value = { ...whyStranded.peek(), [key]: messageOf(error) };
      if (mayPass(error))
        return void setTimeout(() => moveAllIn().then(refreshLibrary), retryPause);
    }
  }
}

/** Call it once, before the first page is drawn. */
export function moveInWhenHost(): void {
  hostKey.subscribe((key) => {
    if (!key || heldWork().length === 0) return;
    isMovingIn.value = true;
    moveAllIn().finally(() => (isMovingIn.value = false));
  });
}
