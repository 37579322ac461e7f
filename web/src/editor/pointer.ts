// What taps and drags on the map do.

import { batch } from "@preact/signals";
import type { Camera } from "../map/camera";
import { bearingOf, clamp, distance, isInside, minus, turnBetween } from "../map/geometry";
import type { Drag, Gestures, Pointing } from "../map/gestures";
import type { Entry, Point } from "../protocol/generated";
import type { Bench } from "./bench";
import { type Grip, gripAt, gripsOf } from "./grips";
import { cornersIn, middleOf, mounted, moved, turned, withCorner } from "./moves";
import { gapTo, isSolid, type Shape, shapesAt, sizeOf } from "./shapes";
import { formAt, withValue } from "./tree";

/** A finger cannot be finer, and what is placed by it then lines up. */
const snap = 0.5;
const turnSnap = 5;

const snapped = (value: number, step: number) => Math.round(value / step) * step;

export function gesturesFor(bench: Bench, camera: Camera): Gestures {
  let lastTap: Point = [-1, -1];
  const slackOf = ({ isTouch }: Pointing) => (isTouch ? 18 : 8) / camera.scale.peek();

  function gripUnder(pointing: Pointing): Grip | undefined {
    const shape = bench.shape.value;
    if (!shape) return undefined;
    const grip = gripAt(
      gripsOf(bench.scenario, shape, 1 / camera.scale.peek()),
      pointing.at,
      slackOf(pointing),
    );
    // The ends of a short wall must leave some of it to drag.
    const isNearer =
      grip &&
      isSolid(shape) &&
      distance(middleOf(shape), pointing.at) < distance(grip.at, pointing.at);
    return isNearer ? undefined : grip;
  }

  function placeOf([x, y]: Point, { isShifted }: Pointing): Point {
    const [width, depth] = sizeOf(bench.scenario);
    const fine = (value: number) =>
      isShifted ? Math.round(value * 10) / 10 : snapped(value, snap);
    return [clamp(fine(x), 0, width), clamp(fine(y), 0, depth)];
  }

  /** The draft changes only when the drag ends, so that it is one step of the history. */
  function dragging(
    shape: Shape,
    outcome: (at: Point) => Entry,
    corner: number | null = null,
  ): Drag {
    const cancel = () => {
      bench.preview.value = null;
    };
    return {
      move(at) {
        batch(() => {
          if (!bench.preview.peek()) bench.select(shape.path);
          bench.corner.value = corner;
          bench.preview.value = outcome(at);
        });
      },
      end() {
        batch(() => {
          bench.draft.change(bench.preview.peek() ?? bench.scenario);
          cancel();
        });
      },
      cancel,
    };
  }

  function dragOfGrip(shape: Shape, grip: Grip, pointing: Pointing): Drag | null {
    const { scenario } = bench;
    if (grip.kind === "turn") {
      const facing = isSolid(shape) ? shape.piece.facing : 0;
      const toward = (at: Point) => bearingOf(minus(at, middleOf(shape)));
      return dragging(shape, (at) => {
        const wanted = facing + turnBetween(toward(grip.at), toward(at));
        return turned(scenario, shape, snapped(wanted, pointing.isShifted ? 1 : turnSnap) - facing);
      });
    }
    if (grip.kind === "edge" && !isSolid(shape))
      return dragging(
        shape,
        (at) => withCorner(scenario, shape, grip.index, placeOf(at, pointing)),
        grip.index,
      );
    const path = cornersIn(scenario, shape)[grip.index]?.path;
    return path
      ? dragging(shape, (at) => withValue(scenario, path, placeOf(at, pointing)), grip.index)
      : null;
  }

  function dragOfShape(shape: Shape, pointing: Pointing): Drag {
    const { scenario } = bench;
    const shapes = bench.shapes.value;
    const mayRide = shape.kind === "unit" && formAt(bench.workshop.form, [...shape.path, "on"]);
    const step = pointing.isShifted ? 0.1 : snap;
    const [width, depth] = sizeOf(scenario);
    return dragging(shape, ([x, y]) => {
      const at: Point = [clamp(x, 0, width), clamp(y, 0, depth)];
      const [east, north] = minus(at, pointing.at);
      const next = moved(scenario, shape, [snapped(east, step), snapped(north, step)]);
      return mayRide ? mounted(next, shape, at, shapes, bench.workshop.carriers) : next;
    });
  }

  return {
    // Ground is dragged only once it is selected, or a sea would leave nowhere to pan by.
    grab(pointing) {
      const chosen = bench.shape.value;
      const grip = gripUnder(pointing);
      if (chosen && grip) return dragOfGrip(chosen, grip, pointing);
      const near = shapesAt(bench.shapes.value, pointing.at, slackOf(pointing));
      const isHeld = chosen && isSolid(chosen) && gapTo(chosen, pointing.at) === 0;
      const isOver =
        chosen &&
        (near.includes(chosen) || (chosen.kind === "zone" && isInside(pointing.at, chosen.points)));
      const shape = isHeld ? chosen : (near.find(isSolid) ?? (isOver ? chosen : undefined));
      return shape ? dragOfShape(shape, pointing) : null;
    },

    // Another tap in the same place goes to what lies beneath.
    tap(pointing) {
      const chosen = bench.shape.value;
      const grip = gripUnder(pointing);
      if (chosen && grip) {
        if (grip.kind === "edge" && !isSolid(chosen))
          bench.draft.change(withCorner(bench.scenario, chosen, grip.index, grip.at));
        bench.corner.value = grip.kind === "turn" ? null : grip.index;
        return;
      }
      const near = shapesAt(bench.shapes.value, pointing.at, slackOf(pointing));
      const isAgain = chosen && distance(pointing.at, lastTap) <= slackOf(pointing);
      lastTap = pointing.at;
      bench.select((near[isAgain ? near.indexOf(chosen) + 1 : 0] ?? near[0])?.path ?? null);
    },
  };
}
