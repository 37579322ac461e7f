import { signal } from "@preact/signals";
import {
  bearingOf,
  boundsOf,
  centreOf,
  distance,
  minus,
  nearestPoint,
  type Placed,
  plus,
  toTenths,
  turnBetween,
  wheeled,
} from "../map/geometry";
import type { Drag, Gestures, Pointing } from "../map/gestures";
import { isLevel, isTroops, stackOf } from "../map/pieces";
import type { Point } from "../protocol/generated";
import { aimedAt, aimedOrder } from "./aiming";
import type { Commander } from "./commander";
import { type Intent, isForPart } from "./intent";
import { inchesAhead, marchBy, placeAt, reopen, steered, steerTo } from "./steering";

const wheelStep = 5;

/** What the mouse and fingers mean on the map of a game. */
export class Pointer implements Gestures {
  /** The corners of a selection box being drawn. */
  readonly box = signal<[Point, Point] | null>(null);

  constructor(private readonly commander: Commander) {}

  hover(pointing: Pointing | null) {
    const { planner, hovered } = this.commander;
    const unit = pointing?.grip ? null : (pointing?.unit ?? null);
    hovered.value = unit?.handle ?? null;
    const aimed = aimedOrder(this.commander);
    if (aimed) planner.glance(pointing && aimedAt(this.commander, aimed, pointing.at));
    else planner.glance(pointing && unit && this.aimAt(unit, pointing.at));
  }

  async tap({ at, unit, grip, isTouch, isShifted }: Pointing) {
    const { commander } = this;
    const { selection, isGathering } = commander;
    if (grip) return;
    const aimed = aimedOrder(commander);
    if (aimed) return commander.planner.propose(aimedAt(commander, aimed, at), "pinned");
    if (unit && (isShifted || isGathering.value)) return commander.toggle(unit);
    await selection.loaded;
    const isPlacing =
      (isTouch || selection.chosen.value?.needs === "place") &&
      selection.moveOrder?.refusal === null;
    // A breach or a mole is somewhere to stand, unless it is being aimed at.
    const isGround = isPlacing && unit && isLevel(unit) && !selection.targets.includes(unit);
    if (unit && !isGround) return this.tapUnit(unit, at, isTouch);
    if (isPlacing) placeAt(commander, at);
    else if (!isShifted) commander.select([]);
  }

  async doubleClick({ unit }: Pointing) {
    const { commander } = this;
    await commander.selection.loaded;
    if (!commander.prompt.value?.hasGroupOrders) return;
    if (unit && commander.ready.value.includes(unit)) commander.selectFellows(unit);
  }

  grab(pointing: Pointing): Drag | null {
    const { at, grip, isTouch, isShifted } = pointing;
    const { commander } = this;
    const { selection, planner, game } = commander;
    if (aimedOrder(commander)) return null;
    const unit = pointing.unit && this.moverOf(pointing.unit);
    if (grip === "wheel") return this.wheel(at);
    const isSelected = unit !== null && selection.has(unit.handle);
    if (isShifted || (commander.isGathering.value && !isSelected)) return this.drawBox(pointing);
    const ghost = planner.plan.value?.intent.stance && steered(commander);
    if (ghost && distance(nearestPoint(ghost, at), at) < 0.5) return this.carry(at, null);
    if (!unit || !commander.prompt.value || unit.side !== game.status.value.side) return null;
    // A finger that lands on a unit by chance should still pan.
    return isTouch && !isSelected ? null : this.carry(at, unit);
  }

  /** What a drag on a unit takes hold of: its carrier, if that is selected or it is only cargo. */
  private moverOf(unit: Placed): Placed | null {
    const { selection, placed } = this.commander;
    const stack = stackOf(unit, placed.value).filter(isTroops);
    const walks = ({ on, emblem, piece }: Placed) =>
      on === null || (emblem !== "commander" && piece.ranges.some(({ isMove }) => isMove));
    return (
      stack.find(({ handle }) => selection.has(handle)) ?? stack.find(walks) ?? stack[0] ?? null
    );
  }

  private aimAt(unit: Placed, at: Point): Intent | null {
    const aim = this.commander.selection.aimAt(unit);
    return aim && isForPart(aim.order) ? { ...aim, part: toTenths(at) } : aim;
  }

  private async tapUnit(unit: Placed, at: Point, isTouch: boolean) {
    const { commander } = this;
    const { planner } = commander;
    const aim = this.aimAt(unit, at);
    if (!aim) return this.pick(unit, isTouch);
    const plan = planner.plan.value;
    // Nothing is rolled unless its odds were on show first.
    const wasShown =
      plan !== null &&
      plan.intent.target === aim.target &&
      (plan.isAnswered || (aim.part !== undefined && plan.preview !== null));
    if (wasShown && plan.hold === "pinned" && !plan.preview?.command) {
      return commander.select([unit.handle]);
    }
    if (wasShown && !aim.part) return commander.confirm();
    planner.propose(aim, "pinned");
    if (!wasShown) return;
    // A tap on another spot of the same wall only moves the aim.
    const answered = await planner.answered();
    if (answered?.preview?.command === plan.preview?.command) await commander.confirm();
  }

  /**
   * Of a unit and those under it, the first that has orders to take. Each further tap goes on to
   * the next, and past the last a finger lets go.
   */
  private pick(unit: Placed, isTouch: boolean) {
    const { commander } = this;
    const options = commander.prompt.value?.ready ?? [];
    const isIdle = (each: Placed) =>
      Number(!isTroops(each) || !options.some(({ unit }) => unit === each.handle));
    const stack = stackOf(unit, commander.placed.value)
      .sort((a, b) => isIdle(a) - isIdle(b))
      .map(({ handle }) => handle);
    const next = stack[stack.indexOf(commander.selection.handles.value.join()) + 1];
    commander.select(next ? [next] : isTouch ? [] : stack.slice(0, 1));
  }

  /** Drags a unit or a group, or with no unit, the ghost. */
  private carry(start: Point, unit: Placed | null): Drag {
    const { commander } = this;
    const isNew = unit !== null && !commander.selection.has(unit.handle);
    const isGroup = !isNew && commander.selection.handles.value.length > 1;
    const from = unit?.piece ?? steered(commander);
    return this.steer(isNew ? unit : null, (at) => {
      const shift = minus(at, start);
      if (isGroup) marchBy(commander, inchesAhead(commander, shift), "dragged");
      else if (from) steerTo(commander, { ...from, at: plus(from.at, shift) }, "dragged");
    });
  }

  private wheel(start: Point): Drag | null {
    const { commander } = this;
    const from = steered(commander);
    if (!from) return null;
    const centre = centreOf(from);
    const hasMoved =
      commander.amendment.unit.value !== null || commander.planner.plan.value !== null;
    const isInPlace = hasMoved || commander.game.progress.value.turn === 0;
    return this.steer(null, (at) => {
      const turn = turnBetween(bearingOf(minus(start, centre)), bearingOf(minus(at, centre)));
      const degrees = Math.round(turn / wheelStep) * wheelStep;
      // A unit that has been put somewhere keeps its place. Otherwise it swings on a corner.
      const stance = isInPlace
        ? { ...from, facing: from.facing + degrees }
        : wheeled(from, degrees);
      steerTo(commander, stance, "dragged");
    });
  }

  /** The drag follows the pointer as soon as the unit's orders are known. */
  private steer(fresh: Placed | null, follow: (at: Point) => void): Drag {
    const { commander } = this;
    let opened: Promise<void> | undefined;
    const unlessDropped = (action: () => unknown) =>
      opened?.then(() => commander.isDragging && action());
    return {
      move: (at) => {
        if (!opened) {
          if (fresh) commander.select([fresh.handle]);
          commander.isDragging = true;
          opened = reopen(commander);
        }
        commander.hovered.value = null;
        unlessDropped(() => follow(at));
      },
      end: () => unlessDropped(() => commander.release()),
      cancel: () => unlessDropped(() => commander.dropPlan()),
    };
  }

  private drawBox({ at: start }: Pointing): Drag {
    const close = () => {
      this.box.value = null;
    };
    return {
      move: (at) => {
        this.box.value = [start, at];
      },
      end: () => {
        if (this.box.value) this.gather(this.box.value);
        close();
      },
      cancel: close,
    };
  }

  private gather(corners: [Point, Point]) {
    const { commander } = this;
    const [[west, south], [east, north]] = boundsOf(corners);
    const side = commander.game.status.value.side;
    const inside = commander.placed.value.filter((unit) => {
      const [x, y] = centreOf(unit.piece);
      return unit.side === side && x >= west && x <= east && y >= south && y <= north;
    });
    const ready = inside.filter((unit) => commander.ready.value.includes(unit));
    commander.selectGroup(ready.length > 0 ? ready : inside);
    commander.isGathering.value = false;
  }
}
