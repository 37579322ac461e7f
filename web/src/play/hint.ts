import { isWork } from "../map/pieces";
import { canEnd, canLetPass, hasStandingOrders } from "./answers";
import type { Commander } from "./commander";
import { hasFingers } from "./words";

function diagramHintFor(commander: Commander): string {
  const { selection, prompt, ready, game } = commander;
  const [Press, press] = hasFingers() ? ["Tap", "tap"] : ["Click", "click"];
  const plan = commander.planner.plan.value;
  if (plan?.hold === "pinned" && plan.preview?.command) return "Confirm the order, or cancel it.";
  if (!selection.orders.value) return "";
  if (selection.chosen.value) return `${Press} a target in red brackets.`;
  if (prompt.value?.about.length) {
    return selection.orders.value.some(({ refusal }) => !refusal)
      ? "Choose its answer, or press Done to leave the rest."
      : `${Press} a unit outlined in gold, or press Done.`;
  }
  const places = [
    selection.targets.length > 0 && "a target in red brackets",
    selection.journeys.length > 0 && "a dashed area",
  ].filter(Boolean);
  if (places.length > 0) return `${Press} ${places.join(" or ")}, or press an order.`;
  if (selection.isCommanded) return "Choose an order, or another unit.";
  const isMaster = game.table.mode === "master";
  const then =
    isMaster && game.status.value.side === 0 ? ` to go on to ${game.table.sides[1]}` : "";
  return ready.value.length > 0
    ? `${Press} a unit outlined in gold to give its order. Then press Done${then}.`
    : `Press Done${then}, or ${press} a unit to change its order.`;
}

/** What to do next, given what is selected. */
export function hintFor(commander: Commander): string {
  if (!commander.game.table.isMeasured) return diagramHintFor(commander);
  const { selection, prompt, ready, amendment } = commander;
  const [Press, press] = hasFingers() ? ["Tap", "tap"] : ["Click", "click"];
  const count = selection.handles.value.length;
  if (!canEnd(prompt.value))
    return hasFingers()
      ? "Tap an answer, then confirm it."
      : "Point at an answer to see what it leads to, and click to give it.";
  if (commander.isGathering.value) return `${Press} units, or draw a box round them.`;

  const plan = commander.planner.plan.value;
  if (plan?.hold === "pinned" && plan.preview?.command) return "Confirm the order, or cancel it.";

  const orders = selection.orders.value;
  if (!orders) return "";
  const chosen = selection.chosen.value;
  if (chosen?.needs === "place") return `Drag the unit, or ${press} where it should go.`;
  if (chosen?.needs === "point") {
    return `${Press} the point to aim at${hasFingers() ? "" : ", or use T and the arrows"}.`;
  }
  if (chosen) return `${Press} a target in red brackets.`;

  const move = selection.moveOrder?.refusal === null;
  const aim = hasFingers()
    ? "Tap a target in red brackets for the odds."
    : "Point at a target in red brackets for the odds, and click to commit.";
  const hasTargets = selection.targets.length > 0;
  if (move && hasStandingOrders(prompt.value)) {
    const target = hasTargets ? `, ${press} a target in red brackets` : "";
    return `Drag the unit to where it should march${target}, or press an order.`;
  }
  if (move) {
    const tap = hasFingers() ? ", or tap the ground" : "";
    const how =
      count > 1
        ? `Drag any of them forward to move them all${tap}.`
        : `Drag the unit to move it${tap}. Its round handle wheels it.`;
    if (hasTargets) return `${how} Or ${press} a target in red brackets.`;
    const hasGoal = commander.placed.value.some(
      (unit) => isWork(unit) && selection.aimAt(unit)?.order.takesFriends,
    );
    return hasGoal ? `${how} Or ${press} an enemy wall to go up to it.` : how;
  }
  if (hasTargets) return aim;
  if (count === 1 && selection.has(amendment.unit.value ?? "")) {
    return "Moved. Drag it or its handle to adjust the move, or go on to another unit.";
  }
  if (orders.some(({ refusal }) => !refusal)) return "Choose an order, or another unit.";
  if (hasStandingOrders(prompt.value)) {
    return `${Press} a unit to give it an order; the idle are outlined in gold. Then press Wait.`;
  }
  if (canLetPass(prompt.value)) return `${Press} your unit outlined in gold, or let it pass.`;
  if (ready.value.length === 0) return "No unit can move or attack now. Press End phase.";
  if (count > 1 && selection.isCommanded) return "These cannot be ordered together. Pick fewer.";
  return `${Press} a unit outlined in gold, or end the phase.`;
}
