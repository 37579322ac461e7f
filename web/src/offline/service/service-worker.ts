// Keeps every file of one version of the site, so that it starts with no network. A newer version
// waits until every tab of this one is closed, or the player asks for it.

declare const self: ServiceWorkerGlobalScope;
/** Put in front of this script by web/offline/assemble.ts. */
declare const site: { version: string; files: Record<string, string> };

// Several copies may share a host, each at a path of its own.
const family = `astragal ${self.registration.scope} `;
const cacheName = family + site.version;

async function keep(): Promise<void> {
  // A file's digest stops a host that is half updated, or a Wi-Fi's login page, from being kept.
  const requests = Object.entries(site.files).map(
    ([path, integrity]) => new Request(path, { cache: "no-cache", integrity }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

/** Another site on the same host, as on GitHub Pages, may clear every cache but its own. */
async function keepAgainIfCleared(): Promise<void> {
  if (!(await caches.match("./", { cacheName, ignoreVary: true }))) await keep();
}

async function dropOlder(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  // The page is kept as "./", since some hosts redirect index.html there.
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (!event.request.url.startsWith(self.registration.scope)) return;
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(keepAgainIfCleared());
});

export {};
