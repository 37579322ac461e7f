import { signal } from "@preact/signals";
import type { Point } from "../protocol/generated";
import { type Camera, useCamera } from "./camera";
import { distance, mean, plus, rotated, svgPoints, times } from "./geometry";
import type { Gestures } from "./gestures";
import { arrows, useKeys } from "./keys";
import { lengthText } from "./lengths";
import { Pin, Slip } from "./Pin";

/** While it is out, a drag on the map measures. */
export class Tape {
  readonly isOut = signal(false);
  readonly ends = signal<[Point, Point] | null>(null);

  readonly gestures: Gestures = {
    grab: ({ at: start }) => ({
      move: (at) => {
        this.ends.value = [start, at];
      },
      end: () => {},
      cancel: () => {
        this.ends.value = null;
      },
    }),
  };

  readonly toggle = () => {
    this.isOut.value = !this.isOut.value;
    this.ends.value = null;
  };
}

/** While it is out, the arrows stretch it from the middle of the screen. */
function pressKey(tape: Tape, camera: Camera, { key, shiftKey }: KeyboardEvent): boolean {
  if (!tape.isOut.value) return false;
  const middle = camera.toTable(times(camera.size.value, 0.5));
  const [start, end] = tape.ends.value ?? [middle, middle];
  const arrow = arrows[key];
  if (arrow) {
    const to = plus(end, times(rotated(arrow, camera.up.value), shiftKey ? 0.25 : 1));
    tape.ends.value = [start, to];
    camera.reveal([to]);
  } else if (key === "Enter") tape.ends.value = [end, end];
  else if (key === "Escape") tape.toggle();
  else return false;
  return true;
}

export function Ruler({ tape }: { tape: Tape }) {
  const camera = useCamera();
  useKeys(window, (event) => pressKey(tape, camera, event), { isFirst: true });
  const ends = tape.ends.value;
  if (!ends) return null;
  return (
    <g class="map-ruler">
      <polyline class="back" points={svgPoints(ends)} />
      <polyline points={svgPoints(ends)} />
      {ends.map((end, index) => (
        <Pin key={index} at={end}>
          <circle r={3.5} />
        </Pin>
      ))}
      <Slip at={mean(ends)} text={lengthText(distance(...ends))} />
    </g>
  );
}
