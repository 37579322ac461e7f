// What the browser does for the app: keeping it for use with no network, and keeping its data.

import { signal } from "@preact/signals";
import { isOneFile } from "./wasm";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser has promised not to clear the data when it is short of space. */
export const isPersistent = signal(false);
/** The site starts with no network. */
export const isCached = signal(false);
/** A newer version, which takes over once every tab of this one is closed. */
export const update = signal<ServiceWorker | null>(null);
export const installPrompt = signal<InstallPrompt | null>(null);

export const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Every browser on an iPhone or iPad is Safari within, and clears sites as it does. */
export const isSafari = navigator.vendor === "Apple Computer, Inc.";

let hasAsked = false;

/** Firefox asks the player, so this waits until there is something to keep. */
export async function askToPersist(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  isPersistent.value = (await navigator.storage?.persist().catch(() => false)) ?? false;
}

async function keepSite(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const noteUpdate = () => {
    // It stays on offer if another tab starts it, since this page is still the old version.
    if (registration.active && registration.waiting) update.value = registration.waiting;
  };
  const follow = () => registration.installing?.addEventListener("statechange", noteUpdate);
  registration.addEventListener("updatefound", follow);
  follow();
  noteUpdate();
  await navigator.serviceWorker.ready;
  isCached.value = true;
}

/** Another tab that is in a game goes on as it is, since it has loaded all that it needs. */
export function takeUpdate(waiting: ServiceWorker): void {
  const reloadIfReady = () => waiting.state === "activated" && location.reload();
  waiting.addEventListener("statechange", reloadIfReady);
  waiting.postMessage("take over");
  // Another tab may have started it already.
  reloadIfReady();
}

export function settleIn(): void {
  navigator.storage?.persisted().then(
    (isSo) => (isPersistent.value ||= isSo),
    () => {},
  );
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt.value = event as InstallPrompt;
  });
  // Plain HTTP has no service workers. The home page says when the site is not kept.
  if (!isOneFile && "serviceWorker" in navigator) keepSite().catch(() => {});
}
