// Moving the ghost of the selected units, for the pointer and the keys alike.

import {
  dot,
  heading,
  mean,
  minus,
  type Placed,
  plus,
  toTenths,
  wheeled,
  wholeBearing,
} from "../map/geometry";
import type { Piece, Point, Stance } from "../protocol/table";
import type { Commander } from "./commander";
import type { Hold } from "./planner";

/** The one selected unit where its ghost is, or else where it stands. */
export function steered({ selection, planner }: Commander): Piece | null {
  const [unit, ...others] = selection.placed.value;
  if (!unit || others.length > 0) return null;
  const plan = planner.plan.value;
  const stance = plan?.intent.stance && (plan.preview?.stance ?? plan.intent.stance);
  return { ...unit.piece, ...stance };
}

export function canSteer({ selection, amendable }: Commander): boolean {
  return (
    selection.moveOrder?.refusal === null ||
    (amendable.value !== null && selection.handles.value.join() === amendable.value)
  );
}

/** A unit moves only once, so to adjust a move is to take it back and give it again. */
export async function reopen(commander: Commander) {
  const { selection, amendable, game } = commander;
  await selection.loaded;
  const isSpent = selection.moveOrder?.refusal !== null;
  if (!isSpent || selection.handles.value.join() !== amendable.value) return;
  if (game.status.value.canUndo) await commander.act({ type: "undo" });
  await selection.loaded;
}

export function steerTo({ selection, planner }: Commander, { at, facing }: Stance, hold: Hold) {
  const order = selection.moveOrder;
  const stance: Stance = { at: toTenths(at), facing: wholeBearing(facing) };
  if (order) planner.propose(order.refusal ? { order } : { order, stance }, hold);
}

/** How far a shift takes a group along the way that it faces. */
export function inchesAhead({ selection }: Commander, shift: Point): number {
  const ahead = mean(selection.placed.value.map(({ piece }) => heading(piece.facing)));
  return dot(shift, ahead) / (Math.hypot(...ahead) || 1);
}

/** The shortest of each kind of range, since a group goes at the pace of its slowest. */
function rangesOf(units: Placed[]): number[] {
  const shortest = new Map<string, number>();
  for (const { verb, reach } of units.flatMap(({ piece }) => piece.ranges)) {
    if (reach > 0) shortest.set(verb, Math.min(reach, shortest.get(verb) ?? reach));
  }
  return [...shortest.values()];
}

export function marchBy({ selection, planner }: Commander, inches: number, hold: Hold) {
  const order = selection.moveOrder;
  const halves = Math.round(inches * 2) / 2;
  if (!order || halves <= 0) planner.clear();
  else
    planner.propose(
      order.refusal
        ? { order }
        : { order, inches: halves, ranges: rangesOf(selection.placed.value) },
      hold,
    );
}

/** Puts the ghost's front at a point, or brings a group level with it. */
export function placeAt(commander: Commander, at: Point) {
  const piece = steered(commander);
  if (piece) return steerTo(commander, { at, facing: piece.facing }, "pinned");
  const fronts = commander.selection.placed.value.map((unit) => minus(at, unit.piece.at));
  marchBy(commander, Math.min(...fronts.map((gap) => inchesAhead(commander, gap))), "pinned");
}

/** One press of a key. It goes from what was asked, so that a ghost can pass an obstacle. */
export async function nudge(commander: Commander, shift: Point, degrees: number) {
  const piece = steered(commander);
  await reopen(commander);
  const intent = commander.planner.plan.value?.intent;
  if (!piece) {
    return marchBy(commander, (intent?.inches ?? 0) + inchesAhead(commander, shift), "pinned");
  }
  const from = { ...piece, ...intent?.stance };
  const { at, facing } = wheeled(from, degrees);
  steerTo(commander, { at: plus(at, shift), facing }, "pinned");
  commander.camera.reveal([plus(at, shift)]);
}
