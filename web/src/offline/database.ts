// The games, as the browser keeps them. Every tab and its worker share this one database, so each
// write names the versions that it expects to replace.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** A file is kept in pieces of this size, so that adding a line to a save rewrites only the last. */
export const pieceBytes = 32 * 1024;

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

/** What is to replace a file. With no `now`, it is removed. With `now` as `was`, only checked. */
export interface Change {
  name: string;
  was: StoredFile | undefined;
  now: StoredFile | undefined;
}

interface Schema extends DBSchema {
  files: { key: string; value: Entry };
  pieces: { key: [name: string, index: number]; value: Uint8Array };
}

type Writing = IDBPTransaction<Schema, ["files", "pieces"], "readwrite">;

/** Another tab wrote first. */
export class Conflict extends Error {
  constructor() {
    super("Another tab changed this game at the same moment. Try again.");
  }
}

const news = new BroadcastChannel("astragal.files");

/** Tells of each write by another page or worker. */
export function whenWrittenElsewhere(listener: () => void): void {
  news.addEventListener("message", listener);
}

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
export async function readFiles(isWanted: (entry: Entry) => boolean): Promise<StoredFile[]> {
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

async function apply(writing: Writing, { name, was, now }: Change): Promise<unknown> {
  const files = writing.objectStore("files");
  const pieces = writing.objectStore("pieces");
  if ((await files.get(name))?.version !== was?.version) throw new Conflict();
  if (now === was) return;
  const wanted = now?.pieces ?? [];
  return Promise.all([
    now ? files.put({ name, version: now.version, modified: now.modified }) : files.delete(name),
    pieces.delete(piecesFrom(name, wanted.length)),
    ...wanted.map((piece, at) => piece !== was?.pieces?.[at] && pieces.put(piece, [name, at])),
  ]);
}

function whyUnkept(error: unknown): Error {
  if (error instanceof Conflict) return error;
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    return new Error(
      "This device’s storage is full, so that was not done. Nothing is lost. " +
        "Delete an old game or free some space, and then try again.",
    );
  }
  return new Error(`This browser will not store games, so that was not done. It says: ${error}`);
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
}

/** The pieces of a file that has the first `kept` bytes of `old`, and then `added`. */
export function spliced(old: Uint8Array[], kept: number, added: Uint8Array): Uint8Array[] {
  const pieces = old.slice(0, Math.floor(kept / pieceBytes));
  const rest = joined([old[pieces.length]?.subarray(0, kept % pieceBytes) ?? [], added]);
  for (let at = 0; at < rest.length; at += pieceBytes) pieces.push(rest.slice(at, at + pieceBytes));
  return pieces;
}

export function joined(pieces: ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export const freshVersion = () => crypto.getRandomValues(new Uint32Array(2)).join();
