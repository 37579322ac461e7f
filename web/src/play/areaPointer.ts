import { isInside } from "../map/geometry";
import type { Gestures, Pointing } from "../map/gestures";
import type { Commander } from "./commander";
import { type Intent, isSameChoice } from "./intent";

/** What the mouse and fingers mean on a diagram: a unit, and then a target or an area. */
export class AreaPointer implements Gestures {
  constructor(private readonly commander: Commander) {}

  hover(pointing: Pointing | null) {
    this.commander.hovered.value = pointing?.unit?.handle ?? null;
    this.commander.planner.glance(pointing && this.intentAt(pointing));
  }

  async tap(pointing: Pointing) {
    const { commander } = this;
    const { selection, planner } = commander;
    await selection.loaded;
    const intent = this.intentAt(pointing);
    const plan = planner.plan.value;
    const wasShown = intent && plan && isSameChoice(plan.intent, intent);
    const wasRefused =
      wasShown && plan.hold === "pinned" && plan.isAnswered && !plan.preview?.command;
    if (intent && !wasRefused) {
      return wasShown ? commander.confirm() : planner.propose(intent, "pinned");
    }
    const { unit, isTouch } = pointing;
    commander.select(unit && !(isTouch && selection.has(unit.handle)) ? [unit.handle] : []);
  }

  private intentAt({ at, unit }: Pointing): Intent | null {
    const { selection, planner, game } = this.commander;
    if (unit) {
      // The plan's card may have changed which order it is to be.
      const plan = planner.plan.peek();
      const isPinned = plan?.hold === "pinned" && plan.intent.target === unit.handle;
      return isPinned ? plan.intent : selection.aimAt(unit);
    }
    const index = game.table.terrain.areas.findIndex(({ outline }) => isInside(at, outline));
    const order = selection.journeys.find(({ area }) => area === index);
    return order ? { order } : null;
  }
}
