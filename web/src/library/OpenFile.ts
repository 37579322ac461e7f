import { batch, effect, signal } from "@preact/signals";
import { newId } from "../app/storage";
import type { Entry, OpenedFile, Shelf, TextFile } from "../protocol/generated";
import { ApiError, isOutage } from "../server/call";
import { fileNameOf } from "../server/files";
import { messageOf } from "../text/words";
import { type FileRef, fetchBytes, fetchEntry, fileAt, renameFile } from "./library";
import { hold, release, send, sendLeftovers, type Unsent } from "./unsent";

const retryPause = 2000;

/** All of this page's work on the library's files, one piece at a time. */
let line: Promise<unknown> | undefined;

export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = (line ?? sendLeftovers()).then(work);
  line = done.catch(() => {});
  return done;
}

const opened = new Set<OpenFile>();

export const openAt = ({ kind, name }: FileRef) =>
  [...opened].find((file) => file.kind === kind && file.name.peek() === name);

/** For a file that is deleted, since another may take its name. */
export function closeFile(ref: FileRef): void {
  const file = openAt(ref);
  if (file) opened.delete(file);
}

/** A library file that is being edited. Each change is saved at once, and others' are followed. */
export class OpenFile {
  readonly kind: Shelf;
  /** It changes if the file is renamed here, or has to be saved beside another device's. */
  readonly name;
  readonly entry;
  readonly notes;
  readonly isSaved = signal(true);
  /** Why the latest change is not saved. */
  readonly error = signal<string | null>(null);
  /** What became of a change that met another device's. */
  readonly notice = signal<string | null>(null);
  /** Called just before `entry` takes what was saved elsewhere. */
  onOutsideChange?: () => void;
  private version: string;
  private readonly writer = newId();

  constructor({ file, entry, notes }: OpenedFile) {
    this.kind = file.kind;
    this.name = signal(file.name);
    this.entry = signal(entry);
    this.notes = signal(notes);
    this.version = file.version;
    effect(() => {
      const listed = fileAt(this.ref());
      if (listed && listed.version !== this.version) inTurn(() => this.catchUp()).catch(() => {});
    });
  }

  ref(): FileRef {
    return { kind: this.kind, name: this.name.value };
  }

  change(entry: Entry, notes = this.notes.peek()): void {
    batch(() => {
      this.entry.value = entry;
      this.notes.value = notes;
      this.isSaved.value = false;
    });
    hold(this.unsent());
    inTurn(() => this.save());
  }

  /** An army's name or a scenario's title changes with it. Throws if the name cannot be had. */
  rename(name: string): Promise<void> {
    return inTurn(async () => {
      await this.save();
      this.name.value = (await renameFile(this.ref(), name)).name;
      await this.catchUp();
    });
  }

  /** Throws if the library has no such file. */
  async catchUp(): Promise<void> {
    const { file, entry, notes } = await fetchEntry(this.ref());
    if (!this.isSaved.peek() || file.version === this.version) return;
    this.version = file.version;
    batch(() => {
      this.onOutsideChange?.();
      this.entry.value = entry;
      this.notes.value = notes;
    });
  }

  private unsent(): Unsent {
    const { version, writer } = this;
    return { ...this.ref(), version, writer, entry: this.entry.peek(), notes: this.notes.peek() };
  }

  private async save(): Promise<void> {
    if (this.isSaved.peek()) return;
    const change = this.unsent();
    try {
      const { file, isNew } = await send(change);
      this.version = file.version;
      batch(() => {
        this.name.value = file.name;
        this.error.value = null;
        if (isNew) this.notice.value = noticeOf(change.name, file.name);
        this.isSaved.value =
          change.entry === this.entry.peek() && change.notes === this.notes.peek();
      });
      if (this.isSaved.peek()) release(this.writer);
      else hold(this.unsent());
    } catch (error) {
      this.error.value = messageOf(error);
      const isBusy = error instanceof ApiError && [429, 503].includes(error.status);
      if (isOutage(error) || isBusy) setTimeout(() => inTurn(() => this.save()), retryPause);
    }
  }
}

const noticeOf = (wanted: string, given: string) =>
  wanted === given
    ? `“${wanted}” was deleted or renamed elsewhere, so this has been saved afresh.`
    : `“${wanted}” was changed elsewhere, and is left as it is. Yours has been saved as “${given}”.`;

/** There is one for each file, which outlives the screen that asked for it. */
export const openFile = (ref: FileRef) =>
  inTurn(async () => {
    const file = openAt(ref) ?? new OpenFile(await fetchEntry(ref));
    if (opened.has(file) && file.isSaved.peek()) await file.catchUp();
    opened.add(file);
    return file;
  });

/** A file as it now stands, for a request. It waits for this page's own changes to be saved. */
export const readFile = (ref: FileRef): Promise<TextFile> =>
  inTurn(async () => {
    const unsaved = openAt(ref)?.error.peek();
    if (unsaved) throw new Error(`your latest change to “${ref.name}” is not saved: ${unsaved}`);
    return { name: fileNameOf(ref.name, "toml"), text: await (await fetchBytes(ref)).text() };
  });
