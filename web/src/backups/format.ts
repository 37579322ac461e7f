// A backup is a ZIP file. docs/offline.md describes it.

import { strFromU8, strToU8, zipSync } from "fflate";
import { filesInZip, Unreadable } from "./zip";

export const mostMegabytes = 500;

const format = 1;
const index = "backup.json";

export interface GameFile {
  bytes: Uint8Array;
  /** Milliseconds since 1970. */
  modified: number;
}

/** Saves and bookings, by the names that they have in a games folder. */
export type GameFiles = Map<string, GameFile>;

export interface Backup {
  games: GameFiles;
  /** The browser's records of armies, scenarios and house rules, by their keys. */
  kept: Map<string, string>;
}

export const isSave = (name: string) => name.endsWith(".jsonl");
export const savesIn = (games: GameFiles) => [...games].filter(([name]) => isSave(name));

/** The names of a game's save and its booking, from either. */
export function filesOfGame(name: string): [save: string, booking: string] {
  const stem = name.replace(/\.(jsonl|booking)$/, "");
  return [`${stem}.jsonl`, `${stem}.booking`];
}

// A browser may add an extension of its own to a download.
export const isBackup = (file: File) => /\.(astragal(\.\w+)?|zip)$/i.test(file.name);
export const isOneSave = (file: File) => /\.jsonl(\.\w+)?$/i.test(file.name);

export function packBackup({ games, kept }: Backup): Uint8Array<ArrayBuffer> {
  const each = <T>(take: (file: GameFile) => T) =>
    Object.fromEntries([...games].map(([name, file]) => [name, take(file)]));
  const about = { format, modified: each((file) => file.modified), kept: Object.fromEntries(kept) };
  return zipSync({ [index]: strToU8(JSON.stringify(about)), games: each((file) => file.bytes) });
}

/** Folders are ignored, so that a backup that was unpacked and packed again still opens. */
const unzip = (packed: Uint8Array) =>
  new Map(
    filesInZip(packed, mostMegabytes).map(([path, bytes]) => [path.replace(/.*[/\\]/, ""), bytes]),
  );

function backupIn(files: Map<string, Uint8Array>): Backup {
  const text = files.get(index);
  if (!text) throw new Unreadable("it is not a backup of Astragal’s");
  const about = JSON.parse(strFromU8(text));
  if (about.format > format) throw new Unreadable("it was made by a later version of Astragal");
  if (about.format !== format) throw new TypeError();
  const games: GameFiles = new Map();
  for (const [name, modified] of Object.entries(about.modified)) {
    const bytes = files.get(name);
    if (!bytes) throw new Unreadable(`${name} is missing from it`);
    if (typeof modified !== "number" || !filesOfGame(name).includes(name)) throw new TypeError();
    games.set(name, { bytes, modified });
  }
  const kept = new Map<string, string>();
  for (const [key, record] of Object.entries(about.kept)) {
    if (typeof record !== "string") throw new TypeError();
    kept.set(key, record);
  }
  return { games, kept };
}

export function unpackBackup(name: string, packed: Uint8Array): Backup {
  try {
    return backupIn(unzip(packed));
  } catch (error) {
    const why = error instanceof Unreadable ? error.message : "it is damaged, or is not a backup";
    throw new Error(`${name} cannot be restored: ${why}`);
  }
}
