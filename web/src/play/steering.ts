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
import type { Piece, Point, Stance } from "../protocol/generated";
import { canEnd, canLetPass } from "./answers";
import type { Commander } from "./commander";
import { barredMove, type Intent } from "./intent";
import type { Hold } from "./planner";

/** The one selected unit where its ghost is, or else where it stands. */
export function steered({ selection, planner }: Commander): Piece | null {
  const [unit, ...others] = selection.placed.value;
  if (!unit || others.length > 0) return null;
  const plan = planner.plan.value;
  const stance = plan?.intent.stance && (plan.preview?.stance ?? plan.intent.stance);
  return { ...unit.piece, ...stance };
}

const hasJustMoved = ({ selection, amendment }: Commander) =>
  selection.handles.value.join() === amendment.unit.value;

export const canSteer = (commander: Commander) =>
  commander.selection.moveOrder?.refusal === null || hasJustMoved(commander);

/** Readies the selection to be steered, taking back any move that it has just made. */
export async function reopen(commander: Commander) {
  const { selection, amendment, game } = commander;
  await amendment.settled;
  await selection.loaded;
  const isSpent = selection.moveOrder?.refusal !== null;
  if (isSpent && hasJustMoved(commander) && game.status.value.canUndo) await amendment.open();
  await selection.loaded;
}

function whyUnmoved({ selection, prompt, game }: Commander): Intent {
  const handles = selection.handles.value;
  const who = handles.length > 1 ? "these cannot be moved together" : `${handles} cannot be moved`;
  const isAsked = !canEnd(prompt.value) || canLetPass(prompt.value);
  const when = isAsked ? "until you have answered" : `in the ${game.progress.value.phase} phase`;
  return barredMove(`${who} ${when}`, prompt.value?.advice);
}

/** Proposes the selection's move, or else says why it has none. */
function proposeMove(commander: Commander, parts: Omit<Intent, "order">, hold: Hold) {
  const { selection, planner } = commander;
  const order = selection.moveOrder;
  if (order) planner.propose(order.refusal ? { order } : { order, ...parts }, hold);
  else if (selection.isCommanded && selection.orders.value)
    planner.propose(whyUnmoved(commander), hold);
}

export function steerTo(commander: Commander, { at, facing }: Stance, hold: Hold) {
  proposeMove(commander, { stance: { at: toTenths(at), facing: wholeBearing(facing) } }, hold);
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

export function marchBy(commander: Commander, inches: number, hold: Hold) {
  const { selection, planner } = commander;
  const halves = Math.round(inches * 2) / 2;
  if (halves <= 0 && canSteer(commander))
    planner.propose(barredMove("a group goes only straight ahead"), hold);
  else proposeMove(commander, { inches: halves, ranges: rangesOf(selection.placed.value) }, hold);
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
