// Aiming an order at a point of the table, for the pointer and the keys alike.

import { centreOf, nearestFirst, plus, toTenths } from "../map/geometry";
import type { Order, Point } from "../protocol/generated";
import type { Commander } from "./commander";
import type { Intent } from "./intent";

/** The chosen order, if it waits for a point. */
export function aimedOrder({ selection }: Commander): Order | null {
  const chosen = selection.chosen.value;
  return chosen?.needs === "point" ? chosen : null;
}

/** It keeps any number that the player has given. */
export function aimedAt({ planner }: Commander, order: Order, point: Point): Intent {
  const last = planner.plan.peek()?.intent;
  return { order, point: toTenths(point), number: last?.order === order ? last.number : undefined };
}

function pinAt(commander: Commander, point: Point) {
  const order = aimedOrder(commander);
  if (!order) return;
  commander.planner.propose(aimedAt(commander, order, point), "pinned");
  commander.camera.reveal([point]);
}

/** One press of an arrow. The first goes from the unit's front. */
export function nudgeAim(commander: Commander, shift: Point) {
  const from =
    commander.planner.plan.value?.intent.point ?? commander.selection.placed.value[0]?.piece.at;
  if (from) pinAt(commander, plus(from, shift));
}

/** Goes round the enemy's pieces, the nearest first, since arrows are slow over a whole table. */
export function aimAtNextPiece(commander: Commander, direction: 1 | -1) {
  const [unit] = commander.selection.placed.value;
  if (!unit) return;
  const enemies = commander.placed.value.filter(({ side, on }) => side !== unit.side && !on);
  const points = nearestFirst(enemies, unit).map(({ piece }) => toTenths(centreOf(piece)));
  if (direction < 0) points.reverse();
  const last = String(commander.planner.plan.value?.intent.point);
  const next = points[(points.map(String).lastIndexOf(last) + 1) % points.length];
  if (next) pinAt(commander, next);
}
