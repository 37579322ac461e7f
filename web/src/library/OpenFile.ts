import { batch, effect, signal, untracked } from "@preact/signals";
import { newId } from "../app/storage";
import { isSame } from "../protocol/entries";
import type { Entry, LibraryFile, OpenedFile, Shelf, TextFile } from "../protocol/generated";
import { ApiError, isOutage } from "../server/call";
import { fileNameOf } from "../server/files";
import { hostKey } from "../server/hostKey";
import { messageOf } from "../text/words";
import {
  type FileRef,
  fetchBytes,
  fetchEntry,
  fileNow,
  library,
  refreshLibrary,
  renameFile,
} from "./library";
import {
  hold,
  release,
  sendAsNew,
  sendInPlace,
  sendLeftovers,
  type Unsent,
  whyNew,
} from "./unsent";

const retryPause = 2000;

/** The key in which a file repeats its name. */
const titleKeys: Partial<Record<Shelf, string>> = {
  armies: "name",
  offers: "name",
  scenarios: "title",
};

/** All of this page's work on the library's files, one piece at a time. */
let line: Promise<unknown> = Promise.resolve();

export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = line.then(work);
  line = done.catch(() => {});
  return done;
}

const opened = new Set<OpenFile>();

export const openAt = ({ kind, name }: FileRef) =>
  [...opened].find(
    (file) => file.kind === kind && file.name.peek() === name && file.isInLibrary.peek(),
  );

/** For a file that is deleted, since another may take its name. */
export function closeFile(ref: FileRef): void {
  openAt(ref)?.close();
}

/** Sends what earlier pages left unsaved, follows others' changes, and guards what is unsaved. */
export function tendOpenFiles(): void {
  effect(() => {
    if (hostKey.value) inTurn(sendLeftovers);
  });
  library.subscribe(() => {
    for (const file of opened) inTurn(() => file.follow()).catch(() => {});
  });
  addEventListener("beforeunload", (event) => {
    if ([...opened].some((file) => file.isAtRisk.peek())) event.preventDefault();
  });
}

const mayPass = (error: unknown) =>
  isOutage(error) || (error instanceof ApiError && (error.status === 429 || error.status >= 500));

/** A library file that is being edited. Each change is saved at once, and others' are followed. */
export class OpenFile {
  /** It stays the same, whatever becomes of the name. */
  readonly id = newId();
  readonly kind: Shelf;
  /** It changes if the file is renamed, or has to be saved beside another device's. */
  readonly name;
  readonly entry;
  readonly notes;
  /** A file that `begin` has made goes there at its first change. */
  readonly isInLibrary;
  /** The library's file has gone. A change makes a new one. */
  readonly isClosed = signal(false);
  readonly isSaved = signal(true);
  /** It is unsaved, and the browser cannot hold it either. */
  readonly isAtRisk = signal(false);
  /** Why the latest change is not saved. */
  readonly error = signal<string | null>(null);
  /** What another device has done to it, or what became of a change that met another's. */
  readonly notice = signal<string | null>(null);
  /** Called just before `entry` takes what was saved elsewhere. */
  onOutsideChange?: () => void;
  /** What the library had when it was last heard from. */
  private base: { version: string; entry: Entry };
  private step = 0;
  private unanswered?: Unsent;
  private retry?: number;

  constructor({ file, entry, notes }: Omit<OpenedFile, "file"> & { file: Stamp }) {
    this.kind = file.kind;
    this.name = signal(file.name);
    this.entry = signal(entry);
    this.notes = signal(notes);
    this.isInLibrary = signal(file.version !== "");
    this.base = { version: file.version, entry };
  }

  /** One that is only looked at leaves nothing in the library. */
  static begin(ref: FileRef, entry: Entry): OpenFile {
    return new OpenFile({ file: { ...ref, version: "" }, entry, notes: [] });
  }

  ref(): FileRef {
    return { kind: this.kind, name: this.name.value };
  }

  change(entry: Entry, notes = this.notes.peek()): void {
    opened.add(this);
    ++this.step;
    batch(() => {
      this.entry.value = entry;
      this.notes.value = notes;
      this.isClosed.value = false;
      this.isSaved.value = false;
      this.isAtRisk.value = !hold({ ...this.unsent(), unanswered: this.unanswered });
    });
    inTurn(() => this.save());
  }

  /** Waits until the library has it as it stands. Throws if it will not take it. */
  keep(): Promise<void> {
    if (!this.isInLibrary.peek() || this.isClosed.peek()) this.change(this.entry.peek());
    return inTurn(() => this.requireSaved());
  }

  /** An army's name or a scenario's title changes with it. Throws if the name cannot be had. */
  async rename(name: string): Promise<void> {
    await this.keep();
    await inTurn(async () => {
      this.takeName((await renameFile(this.ref(), name)).name);
      await this.catchUp();
    });
  }

  close(): void {
    opened.delete(this);
    this.isClosed.value = true;
  }

  // The rest must be called in turn.

  async requireSaved(): Promise<void> {
    await this.save();
    const why = this.error.peek();
    if (why) throw new Error(`your latest change to “${this.name.peek()}” is not saved: ${why}`);
  }

  /** Takes up whatever the listing shows to have happened elsewhere. */
  async follow(): Promise<void> {
    if (this.isClosed.peek() || !this.isInLibrary.peek()) return;
    const listed = fileNow(this.ref());
    if (listed) this.takeName(listed.name);
    if (listed?.version === this.base.version) return;
    try {
      await this.catchUp();
    } catch (error) {
      // Whatever stands in the way of an unsaved change is met when that is sent.
      if (this.isSaved.peek() && error instanceof ApiError && [400, 404].includes(error.status))
        this.lose(error.status === 404 ? "deleted" : "replaced by a file that cannot be read");
    }
  }

  /** Throws if the library has no such file. */
  async catchUp(): Promise<void> {
    const { file, entry, notes } = await fetchEntry(this.ref());
    if (file.version === this.base.version) return;
    if (this.isSaved.peek()) {
      this.base = { version: file.version, entry };
      batch(() => {
        if (!isSame(entry, this.entry.peek())) this.onOutsideChange?.();
        this.entry.value = entry;
        this.notes.value = notes;
      });
    } else if (isSame(entry, this.entitled(this.base.entry))) {
      // It has only been renamed, which need not stand in the way of a change.
      const key = titleKeys[this.kind] ?? "";
      const isRetyped = this.entry.peek()[key] !== this.base.entry[key];
      this.base = { version: file.version, entry };
      this.change(isRetyped ? this.entry.peek() : this.entitled(this.entry.peek()));
    }
  }

  private entitled(entry: Entry): Entry {
    const key = titleKeys[this.kind];
    return key && entry[key] !== undefined ? { ...entry, [key]: this.name.peek() } : entry;
  }

  private takeName(name: string): void {
    const other = openAt({ kind: this.kind, name });
    if (other && other !== this && other.isSaved.peek()) other.close();
    this.name.value = name;
  }

  private lose(how: string): void {
    this.close();
    this.notice.value = `“${this.name.peek()}” has been ${how}. If you change it here, it will be saved as a new file.`;
  }

  private unsent(): Unsent {
    const { kind, id: writer, step } = this;
    const [name, entry, notes] = [this.name.peek(), this.entry.peek(), this.notes.peek()];
    return { kind, name, version: this.base.version, writer, step, entry, notes };
  }

  private async save(): Promise<void> {
    if (this.isSaved.peek()) return;
    clearTimeout(this.retry);
    try {
      await this.send();
    } catch (error) {
      this.error.value = messageOf(error);
      if (mayPass(error))
        this.retry = window.setTimeout(() => inTurn(() => this.save()), retryPause);
    }
  }

  /** If the file has been changed or deleted elsewhere, this becomes a new one beside it. */
  private async send(): Promise<void> {
    let change = this.unsent();
    this.unanswered = change;
    let file = await sendInPlace(change);
    if (!file && change.version) {
      // Perhaps it has only been renamed.
      await refreshLibrary();
      await this.follow();
      change = this.unsent();
      file = await sendInPlace(change);
    }
    if (file) return this.settle(change, file);

    file = await sendAsNew(change);
    this.settle(change, file);
    if (change.version) this.notice.value = whyNew(change.name, file.name);
    const title = this.entry.peek()[titleKeys[this.kind] ?? ""];
    if (title === change.name && file.name !== title) this.change(this.entitled(this.entry.peek()));
  }

  private settle({ step, entry }: Unsent, { name, version }: LibraryFile): void {
    this.base = { version, entry };
    this.unanswered = undefined;
    const isSaved = step === this.step;
    batch(() => {
      this.takeName(name);
      this.isInLibrary.value = true;
      this.error.value = null;
      this.isSaved.value = isSaved;
      this.isAtRisk.value = !isSaved && !hold(this.unsent());
    });
    if (isSaved) release(this.id);
  }
}

type Stamp = Pick<LibraryFile, "kind" | "name" | "version">;

/** Under the name that it has now, if it has been renamed. */
const current = (ref: FileRef): FileRef => untracked(() => fileNow(ref)) ?? ref;

/** There is one for each file, which outlives the screen that asked for it. */
export const openFile = (ref: FileRef) =>
  inTurn(async () => {
    await refreshLibrary();
    for (const file of opened) await file.follow();
    const file = openAt(current(ref)) ?? new OpenFile(await fetchEntry(current(ref)));
    opened.add(file);
    return file;
  });

/** A file as it now stands, for a request. It waits for this page's own changes to be saved. */
export const readFile = (ref: FileRef): Promise<TextFile> =>
  inTurn(async () => {
    const open = openAt(current(ref));
    await open?.requireSaved();
    const file = open?.ref() ?? current(ref);
    return { name: fileNameOf(file.name, "toml"), text: await (await fetchBytes(file)).text() };
  });
