import { signal } from "@preact/signals";
import { clamp } from "../map/geometry";
import type { Scene } from "../map/Happenings";
import type { LogEntry, Mark, Step } from "../protocol/generated";
import { rosterAfter } from "../server/steps";

/** The game as it stood after one step. */
export interface Frame extends Scene {
  step: Step;
  log: LogEntry[];
  marks: Mark[];
  notes: string[];
}

const isEventful = ({ units, events, gone, marks, notes }: Step) =>
  units.length > 0 ||
  events.some(({ kind }) => kind === "step" || kind === "notice") ||
  Boolean(gone || marks || notes);

/** A game's steps, and a place among them. */
export class Film {
  readonly place = signal(0);
  readonly last: number;
  private readonly steps: Step[] = [];

  constructor(steps: Step[]) {
    // A phase that passed with nothing done is not worth a press, but the end always is.
    let headings: LogEntry[] = [];
    for (const step of steps) {
      const events = [...headings, ...step.events];
      const isKept = isEventful(step) || step === steps.at(-1);
      if (isKept) this.steps.push({ ...step, events });
      headings = isKept ? [] : events;
    }
    this.last = this.steps.length - 1;
  }

  frame(place: number): Frame {
    const step = this.steps[place];
    if (!step) throw new RangeError(`The replay has no step ${place}.`);
    const soFar = this.steps.slice(0, place + 1);
    const before = rosterAfter(new Map(), soFar.slice(0, -1));
    return {
      step,
      before,
      after: rosterAfter(before, [step]),
      log: soFar.flatMap(({ events }) => events),
      marks: soFar.filter(({ marks }) => marks).at(-1)?.marks ?? [],
      notes: soFar.filter(({ notes }) => notes).at(-1)?.notes ?? [],
    };
  }

  seek(place: number) {
    this.place.value = clamp(place, 0, this.last);
  }

  stepBy(steps: number) {
    this.seek(this.place.value + steps);
  }

  /** To the next start of a turn in that direction, or else to that end of the game. */
  turnBy(direction: 1 | -1) {
    const turnAt = (place: number) => this.steps[place]?.progress.turn;
    let place = this.place.value + direction;
    while (place > 0 && place < this.last && turnAt(place) === turnAt(place - 1)) {
      place += direction;
    }
    this.seek(place);
  }
}
