import { computed, signal } from "@preact/signals";
import type { Values } from "../components/parameters";
import type { Handle, Point, Task } from "../protocol/generated";
import { commandFor } from "../umpire/desk";
import { placesIn, withPoint } from "./points";

/** The secret task that a player is filling in, by its form or on the plan. */
export class Plotting {
  readonly subject = signal<{ unit: Handle; task: Task } | null>(null);
  readonly values = signal<Values>({});
  /** Which of the task's places the next tap gives. */
  readonly pointing = signal(0);
  readonly places = computed(() => placesIn(this.subject.value?.task));
  readonly command = computed(() => {
    const subject = this.subject.value;
    return subject && commandFor(subject.task, [subject.unit], this.values.value);
  });

  begin(unit: Handle, task: Task, isUnderWay: boolean) {
    this.subject.value = { unit, task };
    this.values.value = {};
    // Work under way has its start already.
    this.pointing.value = isUnderWay ? Math.max(this.places.value.length - 1, 0) : 0;
  }

  end() {
    this.subject.value = null;
  }

  /** Each tap goes on to the next place, and further taps move the last. */
  pointAt(point: Point) {
    const places = this.places.value;
    const place = places[this.pointing.value];
    if (!place) return;
    this.values.value = withPoint(this.values.value, place, point);
    this.pointing.value = Math.min(this.pointing.value + 1, places.length - 1);
  }
}
