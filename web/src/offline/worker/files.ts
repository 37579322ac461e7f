import type { Change, Database, StoredFile } from "../database";
import { hostKey } from "../messages";
import { freshVersion, joined, pieceBytes, spliced } from "../pieces";

/** It is never stored, so the app starts even when storage is full or blocked. */
const keyFile: StoredFile = {
  name: "host.key",
  version: "",
  modified: 0,
  pieces: [new TextEncoder().encode(hostKey)],
};

/** A write to either of a game's files counts on the other's being as it was. */
function withPartner(name: string): string[] {
  const stem = /^(.*)\.(jsonl|booking)$/s.exec(name)?.[1];
  return stem === undefined ? [name] : [`${stem}.jsonl`, `${stem}.booking`];
}

function changeTo(name: string, was?: StoredFile, now?: StoredFile): Change {
  const expected = was?.version;
  if (now === was) return { name, expected, now: "unchanged" };
  if (!now) return { name, expected, now: "removed" };
  const pieces = now.pieces?.map((piece, at) => (piece === was?.pieces?.[at] ? null : piece));
  return { name, expected, now: { ...now, pieces: pieces ?? [] } };
}

/**
 * The engine's files. It cannot wait, so it reads and writes them in memory, and `commit` then takes
 * its writes to the database. Any file but a booking is fetched only when it is wanted.
 */
export class Files {
  private stored = new Map<string, StoredFile>();
  /** A file that is to be removed has an entry of `undefined`. */
  private readonly unstored = new Map<string, StoredFile | undefined>();

  constructor(private readonly database: Database) {}

  // For the engine. None of these may throw.

  names(): string[] {
    const all = new Set([...this.stored.keys(), ...this.unstored.keys()]);
    return [...all].filter((name) => this.file(name));
  }

  modified(name: string): number | undefined {
    return this.file(name)?.modified;
  }

  read(name: string, most = Infinity): Uint8Array | undefined {
    const pieces = this.file(name)?.pieces;
    return pieces && joined(pieces.slice(0, Math.ceil(most / pieceBytes))).subarray(0, most);
  }

  /** Keeps the first `kept` bytes, and puts `bytes` after them. */
  write(name: string, kept: number, bytes: Uint8Array): void {
    const pieces = spliced(this.file(name)?.pieces ?? [], kept, bytes);
    // The engine tells that a file has changed by its time.
    const modified = Math.max(Date.now(), (this.modified(name) ?? 0) + 1);
    this.unstored.set(name, { name, version: freshVersion(), modified, pieces });
  }

  /** Only for a file that has just been written. */
  backdate(name: string, modified: number): void {
    const file = this.unstored.get(name);
    if (file) file.modified = modified;
  }

  remove(name: string): void {
    this.unstored.set(name, undefined);
  }

  // For the worker.

  written(): string[] {
    return [...this.unstored.keys()];
  }

  mustFetch(name: string): boolean {
    return this.stored.has(name) && !this.file(name)?.pieces;
  }

  /** If it throws, the writes since the last commit are forgotten. */
  async commit(): Promise<void> {
    const names = new Set(this.written().flatMap(withPartner));
    const files = new Map([...names].map((name) => [name, this.file(name)]));
    this.unstored.clear();
    await this.database.writeFiles(
      [...files].map(([name, now]) => changeTo(name, this.stored.get(name), now)),
    );
    for (const [name, now] of files) {
      if (now) this.stored.set(name, now);
      else this.stored.delete(name);
    }
  }

  /** Catches up with other tabs, and fetches files. Gives the names of those that changed. */
  async refresh(names: string[]): Promise<string[]> {
    const before = this.stored;
    const unchanged = ({ name, version }: StoredFile) =>
      before.get(name)?.version === version ? before.get(name) : undefined;
    const held = new Map<string, string>();
    for (const { name, version, pieces } of before.values()) if (pieces) held.set(name, version);
    const files = await this.database.readFiles({ names, held });
    this.stored = new Map(files.map((file) => [file.name, { ...unchanged(file), ...file }]));
    return [...new Set([...before.keys(), ...this.stored.keys()])].filter(
      (name) => before.get(name)?.version !== this.stored.get(name)?.version,
    );
  }

  private file(name: string): StoredFile | undefined {
    if (name === keyFile.name) return keyFile;
    return (this.unstored.has(name) ? this.unstored : this.stored).get(name);
  }
}
