// The engine's bytes: a file of the site, or gzipped in the page itself when that is the only file.

import { gunzipSync, strToU8 } from "fflate";

/** Both are put there by web/offline/assemble.ts. */
const packed = document.querySelector("script#engine")?.textContent;
const link = document.querySelector<HTMLLinkElement>("link#engine");

export const isOneFile = packed !== undefined;

async function load(): Promise<ArrayBuffer> {
  if (packed) return gunzipSync(strToU8(atob(packed), true)).buffer;
  const response = await fetch(link?.href ?? "");
  if (!response.ok) throw new Error(`It could not be fetched: status ${response.status}.`);
  return response.arrayBuffer();
}

let bytes: ArrayBuffer | undefined;

/** They are kept for an engine that must start again, since an update removes their file. */
export async function engineBytes(): Promise<ArrayBuffer> {
  bytes ??= await load();
  return bytes;
}
