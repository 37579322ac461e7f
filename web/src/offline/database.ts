// The games and the library, as the browser keeps them. Every tab shares this one database, so each
// write names the versions that it expects to replace. The page opens it, since in Safari a file's
// worker may not.

import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

export interface Entry {
  name: string;
  /** Changes with every write. */
  version: string;
  /** Milliseconds since 1970. */
  modified: number;
}

export interface StoredFile extends Entry {
  /** Missing until they are asked for. */
  pieces?: Uint8Array[];
}

export interface Change {
  name: string;
  /** The version that must be there, if the file must be there at all. */
  expected: string | undefined;
  /** A piece of null stays as it is. */
  now: (Entry & { pieces: (Uint8Array | null)[] }) | "removed" | "unchanged";
}

/** Whose pieces are to be read. Those of every booking are, unless they are held. */
export interface Wanted {
  names: string[];
  /** The versions whose pieces the reader has, by their names. */
  held?: Map<string, string>;
}

interface Schema extends DBSchema {
  files: { key: string; value: Entry };
  pieces: { key: [name: string, index: number]; value: Uint8Array };
}

type Writing = IDBPTransaction<Schema, ["files", "pieces"], "readwrite">;

/** Another tab wrote first. */
class Conflict extends Error {
  override name = "Conflict";

  constructor() {
    super("Another tab changed the same thing at the same moment. Try again.");
  }
}

const news = new BroadcastChannel("astragal.files");

/** Tells of each write by another tab. */
export function whenWrittenElsewhere(listener: () => void): void {
  news.addEventListener("message", listener);
}

/** Goes up with each write, by any tab. */
export const writes = signal(0);
whenWrittenElsewhere(() => ++writes.value);

let connection: IDBPDatabase<Schema> | undefined;

async function begin<Mode extends IDBTransactionMode>(mode: Mode) {
  const start = (database: IDBPDatabase<Schema>) =>
    database.transaction(["files", "pieces"], mode, { durability: "strict" });
  try {
    if (connection) return start(connection);
  } catch {
    // A browser may close the connection of a page that has been asleep.
  }
  connection = await openDB<Schema>("astragal", 1, {
    upgrade(database) {
      database.createObjectStore("files", { keyPath: "name" });
      database.createObjectStore("pieces");
    },
    blocking: () => connection?.close(),
  });
  return start(connection);
}

const piecesFrom = (name: string, first: number) =>
  IDBKeyRange.bound([name, first], [name, Infinity]);

/** Every file at one moment, with the pieces of those that are wanted. */
export async function readFiles({ names, held }: Wanted): Promise<StoredFile[]> {
  const wanted = new Set(names);
  const isWanted = ({ name, version }: Entry) =>
    (name.endsWith(".booking") || wanted.has(name)) && held?.get(name) !== version;
  const reading = await begin("readonly");
  const withPieces = async (entry: Entry) => ({
    ...entry,
    pieces: await reading.objectStore("pieces").getAll(piecesFrom(entry.name, 0)),
  });
  const read = async () => {
    const entries = await reading.objectStore("files").getAll();
    return Promise.all(entries.map((entry) => (isWanted(entry) ? withPieces(entry) : entry)));
  };
  return (await Promise.all([read(), reading.done]))[0];
}

export const countFiles = async () => (await begin("readonly")).objectStore("files").count();

async function apply(writing: Writing, { name, expected, now }: Change): Promise<unknown> {
  const files = writing.objectStore("files");
  const pieces = writing.objectStore("pieces");
  if ((await files.get(name))?.version !== expected) throw new Conflict();
  if (now === "unchanged") return;
  if (now === "removed")
    return Promise.all([files.delete(name), pieces.delete(piecesFrom(name, 0))]);
  return Promise.all([
    files.put({ name, version: now.version, modified: now.modified }),
    pieces.delete(piecesFrom(name, now.pieces.length)),
    ...now.pieces.map((piece, at) => piece && pieces.put(piece, [name, at])),
  ]);
}

function whyUnkept(error: unknown): Error {
  if (error instanceof Conflict) return error;
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    return new Error(
      "This device’s storage is full, so that was not done. Nothing is lost. " +
        "Delete an old game or study, empty the library’s bin or free some space, and then try again. " +
        "“Back up everything” still works.",
    );
  }
  return new Error(`This browser will not store anything, so that was not done. It says: ${error}`);
}

/** Makes all of the changes, safe from a power cut, or makes none and throws. */
export async function writeFiles(changes: Change[]): Promise<void> {
  let writing: Writing | undefined;
  try {
    const begun = await begin("readwrite");
    writing = begun;
    await Promise.all([...changes.map((change) => apply(begun, change)), begun.done]);
  } catch (error) {
    // The requests that follow a failure are merely aborted, and the transaction has the cause.
    const cause = writing?.error ?? error;
    try {
      writing?.abort();
    } catch {
      // It has aborted by itself.
    }
    throw whyUnkept(cause);
  }
  news.postMessage(null);
  ++writes.value;
}

/** The database as the engine's worker reaches it. */
export interface Database {
  readFiles: typeof readFiles;
  writeFiles: typeof writeFiles;
}
