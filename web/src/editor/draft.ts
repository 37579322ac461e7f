import { batch, computed, signal } from "@preact/signals";
import { isShippedName } from "../library/fromDisk";
import type { OpenFile } from "../library/OpenFile";
import type { Catalogue, Entry } from "../protocol/generated";
import { isOutage } from "../server/call";
import { messageOf, sentence } from "../text/words";
import { textOf } from "./tree";

const mostSteps = 200;

const isAlike = (a: Entry, b: Entry) => JSON.stringify(a) === JSON.stringify(b);

const titleOf = ({ title }: Entry) => textOf(title).trim();

/** A scenario of the library's that is being edited, with its history. */
export class Draft {
  readonly scenario;
  readonly notes;
  readonly past = signal<Entry[]>([]);
  readonly future = signal<Entry[]>([]);
  /** Why the library could not call it by its title. */
  readonly misnaming = signal<string | null>(null);
  /** The title has been changed here, and the name has yet to follow. */
  private readonly isRetitled = signal(false);
  private run: string | null = null;
  private isNameOwed = false;
  private renaming = Promise.resolve();

  /** Its name in the library, if that is not its title and is not about to be. */
  readonly otherName = computed(() => {
    const name = this.file.name.value;
    return this.isRetitled.value || name === titleOf(this.scenario.value) ? null : name;
  });

  constructor(
    readonly file: OpenFile,
    private readonly catalogue: Catalogue,
  ) {
    this.scenario = file.entry;
    this.notes = file.notes;
    file.onOutsideChange = () => this.remember(null);
    // A new name that could not be sent goes after the changes that could not.
    file.isSaved.subscribe((isSaved) => {
      if (isSaved && this.isNameOwed) this.nameByTitle();
    });
  }

  /** Changes that follow each other with the same `run`, as in typing, are undone as one. */
  change(next: Entry, run: string | null = null): void {
    if (isAlike(next, this.scenario.peek())) return;
    batch(() => {
      this.remember(run);
      this.take(next);
    });
  }

  /** The scenario as it was when that run began. */
  before(run: string): Entry {
    return (run === this.run && this.past.peek().at(-1)) || this.scenario.peek();
  }

  endRun(): void {
    this.run = null;
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  setNotes(notes: string[]): void {
    this.file.change(this.scenario.peek(), notes);
  }

  /** Renames the file after a title that has been changed. It never throws. */
  nameByTitle(): Promise<void> {
    this.renaming = this.renaming.then(() => this.rename());
    return this.renaming;
  }

  private async rename(): Promise<void> {
    const title = titleOf(this.scenario.peek());
    if (!this.isRetitled.peek() || !title) return;
    this.isNameOwed = false;
    try {
      if (isShippedName(title, this.catalogue))
        throw new Error(`“${title}” comes with Astragal; choose another title`);
      if (title !== this.file.name.peek()) await this.file.rename(title);
      this.misnaming.value = null;
    } catch (error) {
      this.isNameOwed = isOutage(error) || this.file.error.peek() !== null;
      if (this.isNameOwed) return;
      this.misnaming.value = `It could not be renamed. ${sentence(messageOf(error))}`;
    }
    this.isRetitled.value = title !== titleOf(this.scenario.peek());
  }

  private take(next: Entry): void {
    if (titleOf(next) !== titleOf(this.scenario.peek())) this.isRetitled.value = true;
    this.file.change(next);
  }

  private remember(run: string | null): void {
    if (run === null || run !== this.run)
      this.past.value = [...this.past.peek(), this.scenario.peek()].slice(-mostSteps);
    this.future.value = [];
    this.run = run;
  }

  private shift(from: Draft["past"], to: Draft["past"]): void {
    const next = from.peek().at(-1);
    if (!next) return;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), this.scenario.peek()];
      this.take(next);
    });
    this.endRun();
    this.nameByTitle();
  }
}

/** They outlive the screen, so that undo still works after a visit to the lab. */
const drafts = new WeakMap<OpenFile, Draft>();

export function draftOf(file: OpenFile, catalogue: Catalogue): Draft {
  const draft = drafts.get(file) ?? new Draft(file, catalogue);
  drafts.set(file, draft);
  return draft;
}
