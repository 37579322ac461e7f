// What the keys do on the map. They are those of a game, wherever a game has the like.

import type { Camera } from "../map/camera";
import { plus, times } from "../map/geometry";
import { arrows } from "../map/keys";
import type { Point } from "../protocol/generated";
import type { Bench } from "./bench";
import { cornersIn, moved, tidy, turned } from "./moves";
import { isSolid, type Shape } from "./shapes";
import { withValue } from "./tree";

export const keysHelp: [keys: string, does: string][] = [
  ["N, Shift N", "Select the next or previous thing on the map"],
  ["C, Shift C", "Select its next or previous corner, and after the last the whole of it"],
  ["Arrows", "Move it an inch, or a quarter with Shift. With nothing selected, pan"],
  ["Q, E", "Turn it left or right by 15°, or 5° with Shift"],
  ["Enter", "Go to its form"],
  ["Delete", "Remove it, or its selected corner"],
  ["Escape", "Drop the selection"],
  ["+, −, 0", "Zoom in, zoom out, show the whole table"],
  ["Ctrl Z, Ctrl Y", "Undo and redo"],
];

const panStep = 80;

function nudge(bench: Bench, shape: Shape, by: Point): void {
  const corner = cornersIn(bench.scenario, shape)[bench.corner.value ?? -1];
  const next = corner
    ? withValue(bench.scenario, corner.path, tidy(plus(corner.at, by)))
    : moved(bench.scenario, shape, by);
  bench.draft.change(next, `nudge ${bench.corner.value}`);
}

function pressOn(bench: Bench, shape: Shape, { key, shiftKey }: KeyboardEvent): boolean {
  const [arrow, letter, corner] = [arrows[key], key.toLowerCase(), bench.corner.value];
  if (arrow) nudge(bench, shape, times(arrow, shiftKey ? 0.25 : 1));
  else if (letter === "q" || letter === "e") {
    const degrees = (letter === "q" ? -1 : 1) * (shiftKey ? 5 : 15);
    bench.draft.change(turned(bench.scenario, shape, degrees), "turn");
  } else if (letter === "c") {
    const count = cornersIn(bench.scenario, shape).length;
    const next = ((corner ?? count) + (shiftKey ? count : 1)) % (count + 1);
    bench.corner.value = next < count ? next : null;
  } else if (key === "Delete" || key === "Backspace") {
    if (corner !== null && !isSolid(shape)) bench.removePoint(shape.source, corner);
    else bench.remove(shape.path);
  } else if (key === "Enter") bench.sought.value = { path: null };
  else if (key === "Escape") bench.select(null);
  else return false;
  return true;
}

/** Whether it had a use for the key. */
export function press(bench: Bench, camera: Camera, event: KeyboardEvent): boolean {
  const { key, shiftKey } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const [shapes, shape, arrow] = [bench.shapes.value, bench.shape.value, arrows[key]];
  if (shape && pressOn(bench, shape, event)) return true;
  if (arrow) camera.panBy([arrow[0] * panStep, -arrow[1] * panStep]);
  else if (key.toLowerCase() === "n") {
    // From the top down, so that the units come first.
    const from = shape ? shapes.indexOf(shape) : shiftKey ? -1 : 0;
    bench.select(shapes.at((from + (shiftKey ? 1 : -1)) % shapes.length)?.path ?? null);
  } else if (key === "+" || key === "=") camera.zoomIn();
  else if (key === "-") camera.zoomOut();
  else if (key === "0") camera.fit(camera.tableCorners);
  else return false;
  return true;
}
