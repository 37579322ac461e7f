import { signal } from "@preact/signals";
import { clamp } from "../map/geometry";
import type { Scene } from "../map/Happenings";
import type { Handle, LogEntry, Step, Unit } from "../protocol/table";

/** The game as it stood after one step. */
export interface Frame extends Scene {
  step: Step;
  log: LogEntry[];
}

/** A game's steps, and a place among them. */
export class Film {
  readonly place = signal(0);
  readonly last: number;
  private readonly steps: Step[];

  constructor(steps: Step[]) {
    // A phase that passed with nothing done is not worth a press, but the end always is.
    this.steps = steps.filter(
      ({ units, events }, at) => units.length + events.length > 0 || at === steps.length - 1,
    );
    this.last = this.steps.length - 1;
  }

  frame(place: number): Frame {
    const step = this.steps[place];
    if (!step) throw new RangeError(`The replay has no step ${place}.`);
    const earlier = this.steps.slice(0, place);
    const entries = ({ units }: Step) => units.map((unit): [Handle, Unit] => [unit.handle, unit]);
    const before = new Map(earlier.flatMap(entries));
    const after = new Map([...before, ...entries(step)]);
    return { step, before, after, log: [...earlier, step].flatMap(({ events }) => events) };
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
