import { rotated, times } from "../map/geometry";
import { arrows } from "../map/keys";
import { aimAtNextPiece, aimedOrder, nudgeAim } from "./aiming";
import { answersIn } from "./answers";
import type { Commander } from "./commander";
import { headsOf } from "./families";
import { canSteer, nudge } from "./steering";

export const keysHelp: [keys: string, does: string][] = [
  ["N, Shift N", "Next or previous unit that is ready"],
  ["A", "Select all that are ready"],
  ["D", "Select this unit’s division, or its line"],
  ["C", "Select this unit’s carrier, or the next of its riders"],
  ["W, Shift W", "Next or previous wall or other work"],
  ["T, Shift T", "Next or previous target, with its odds"],
  [
    "Arrows",
    "Move the ghost or the aim an inch, or a quarter with Shift. With no unit to move, pan",
  ],
  ["Q, E", "Wheel the ghost left or right by 15°, or 5° with Shift"],
  ["1 to 9", "Press that order or answer. Again for its next choice"],
  ["Enter", "Give the order"],
  ["Escape", "Drop the order or the adjustment, then the selection"],
  ["U", "Undo"],
  ["H", "Ask for a hint"],
  ["Shift Enter", "End the phase"],
  ["P", "Let time pass, where orders stand"],
  ["Space", "Skip the other side’s moves"],
  ["+, −, 0", "Zoom in, zoom out, show both armies"],
  ["R", "Ruler: the arrows stretch it, and Enter starts afresh from its end"],
  ["M, Shift M", "Read the next or previous mark on the map, such as a tunnel"],
  ["?", "These keys"],
];

export const diagramKeysHelp: typeof keysHelp = [
  ["N, Shift N", "Next or previous unit that has no order"],
  ["T, Shift T", "Next or previous target, with the losses to expect"],
  ["1 to 9", "Press that order or answer. Again for its next choice"],
  ["1 to 9, 0", "At a roll, risk that many dice, or ten"],
  ["Enter", "Give the order"],
  ["Escape", "Drop the order, then the selection"],
  ["H", "Ask for a hint"],
  ["Shift Enter", "Say that you are done"],
  ["+, −, arrows", "Zoom in, zoom out, pan"],
  ["M, Shift M", "Read the next or previous arrow"],
  ["?", "These keys"],
];

/** Says whether the key meant something just now. */
export function pressKey(commander: Commander, event: KeyboardEvent): boolean {
  const { game } = commander;
  if (game.status.value.wanted?.isMine) return false;
  if (event.key === "Escape") {
    if (!commander.isBusy) return commander.cancel();
    commander.enqueue(() => commander.cancel());
    return true;
  }
  if (event.key === " " && game.isAnimating.value) {
    game.skip();
    return true;
  }
  const action = actionFor(commander, event);
  if (!action) return false;
  // Enter must now confirm, and not press whichever button was last used.
  document.querySelector<SVGElement>(".map-pieces")?.focus();
  commander.enqueue(action);
  return true;
}

function actionFor(commander: Commander, { key, shiftKey, repeat }: KeyboardEvent) {
  const { camera, game } = commander;
  const direction = shiftKey ? -1 : 1;
  const letter = key.toLowerCase();
  if (letter === "n") return () => commander.selectNext(direction);
  if (letter === "w") return () => commander.selectNextWork(direction);
  if (letter === "c") return () => commander.selectShipmate();
  if (letter === "u" && game.status.value.canUndo) return () => commander.act({ type: "undo" });
  const prompt = commander.prompt.value;
  if (!prompt) return null;

  const arrow = arrows[key];
  const maySteer = commander.isBusy || canSteer(commander);
  if (arrow && (maySteer || aimedOrder(commander))) {
    const shift = times(rotated(arrow, camera.up.value), shiftKey ? 0.25 : 1);
    return () => (aimedOrder(commander) ? nudgeAim(commander, shift) : nudge(commander, shift, 0));
  }
  if ((letter === "q" || letter === "e") && maySteer) {
    return () => nudge(commander, [0, 0], (letter === "q" ? -1 : 1) * (shiftKey ? 5 : 15));
  }
  if (letter === "t") {
    return () =>
      aimedOrder(commander) ? aimAtNextPiece(commander, direction) : commander.aimAtNext(direction);
  }
  if (repeat) return null;
  // The chart of a roll has the digits.
  if (prompt.gamble && /^\d$/.test(key)) return null;
  const hasGroups = prompt.hasGroupOrders && game.table.isMeasured;
  if (letter === "a" && hasGroups) return () => commander.selectReady();
  if (letter === "d" && hasGroups) return () => selectFellows(commander);
  if (letter === "h") return () => commander.hint();
  if (key === "Enter" && !shiftKey) return () => commander.confirm();
  const ending = key === "Enter" ? prompt.ending : letter === "p" ? prompt.waiting : null;
  if (ending) return () => commander.act({ type: "command", command: ending });
  return /^[1-9]$/.test(key) ? () => pressNumber(commander, Number(key) - 1) : null;
}

function selectFellows(commander: Commander) {
  const unit = commander.selection.placed.value[0] ?? commander.ready.value[0];
  return unit && commander.selectFellows(unit);
}

function pressNumber(commander: Commander, index: number) {
  const answer = answersIn(commander.prompt.value)[index];
  const order = headsOf(commander.selection.orders.value)[index];
  if (answer) return commander.act({ type: "command", command: answer.command });
  return order && commander.choose(order);
}
