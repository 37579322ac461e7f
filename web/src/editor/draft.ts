import { batch, signal } from "@preact/signals";
import { newId, whenStoredElsewhere } from "../app/storage";
import type { Entry } from "../protocol/generated";
import { discard, keep, keyOf, recall, shelved } from "./shelf";

const mostSteps = 200;

const isAlike = (a: Entry, b: Entry) => JSON.stringify(a) === JSON.stringify(b);

/** A scenario that is being edited, with its history. Every change is stored at once. */
export class Draft {
  readonly scenario;
  readonly notes;
  readonly past = signal<Entry[]>([]);
  readonly future = signal<Entry[]>([]);
  readonly isKept = signal(true);
  private run: string | null = null;

  constructor(
    readonly id: string,
    scenario: Entry,
    notes: string[],
  ) {
    this.scenario = signal(scenario);
    this.notes = signal(notes);
  }

  /** Changes that follow each other with the same `run`, as in typing, are undone as one. */
  change(next: Entry, run: string | null = null): void {
    if (isAlike(next, this.scenario.peek())) return;
    this.advance(next, run);
    this.store();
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

  dismissNotes(): void {
    this.notes.value = [];
    this.store();
  }

  /** Takes what another tab has stored, as a step that can be undone. */
  catchUp(): void {
    const kept = recall(this.id);
    if (!kept) this.isKept.value = false;
    else if (!isAlike(kept.scenario, this.scenario.peek())) this.advance(kept.scenario, null);
  }

  store(): void {
    const kept = { scenario: this.scenario.peek(), notes: this.notes.peek(), changed: Date.now() };
    this.isKept.value = keep(this.id, kept);
  }

  private advance(next: Entry, run: string | null): void {
    batch(() => {
      if (run === null || run !== this.run)
        this.past.value = [...this.past.peek(), this.scenario.peek()].slice(-mostSteps);
      this.future.value = [];
      this.scenario.value = next;
    });
    this.run = run;
  }

  private shift(from: Draft["past"], to: Draft["past"]): void {
    const next = from.peek().at(-1);
    if (!next) return;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), this.scenario.peek()];
      this.scenario.value = next;
    });
    this.endRun();
    this.store();
  }
}

/** They outlive the screen, so that undo still works after a visit to the lab. */
const opened = new Map<string, Draft>();

whenStoredElsewhere((key) => {
  for (const draft of opened.values()) if (key === null || key === keyOf(draft.id)) draft.catchUp();
});

export function draftNamed(id: string): Draft | undefined {
  const kept = opened.has(id) ? null : recall(id);
  if (kept) opened.set(id, new Draft(id, kept.scenario, kept.notes));
  return opened.get(id);
}

/** A draft that says just the same is taken up again, so that looking leaves no litter. */
export function beginDraft(scenario: Entry, notes: string[]): Draft {
  const twin = shelved().find(({ kept }) => kept && isAlike(kept.scenario, scenario));
  const id = twin?.id ?? newId();
  const draft = draftNamed(id) ?? new Draft(id, scenario, notes);
  opened.set(id, draft);
  draft.notes.value = notes;
  draft.store();
  return draft;
}

export function deleteDraft(id: string): void {
  discard(id);
  opened.delete(id);
}
