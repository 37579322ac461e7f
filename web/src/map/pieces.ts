// What kind of thing each piece is, and who stands on what.

import type { Emblem, Handle, Unit, Work } from "../protocol/generated";
import { everyWork } from "../protocol/generated";

/** How high each work stands. Those at 0 are ground that a unit may be put on. */
const heights: Record<Work, number> = {
  ramp: 0,
  beach: 0,
  breach: 0,
  ditch: 1,
  boom: 2,
  wall: 2,
  gate: 2,
  tower: 3,
};

type Emblazoned = { emblem: Emblem };

export const isWork = <T extends Emblazoned>(unit: T): unit is T & { emblem: Work } =>
  everyWork.some((work) => work === unit.emblem);
export const isTroops = (unit: Emblazoned) => !isWork(unit);
export const isVessel = ({ emblem }: Emblazoned) => emblem === "warship" || emblem === "barge";
export const isCommander = ({ emblem }: Emblazoned) => emblem === "commander";
export const isLevel = (unit: Emblazoned) => isWork(unit) && heights[unit.emblem] === 0;

export const isSameSort = (a: Emblazoned, b: Emblazoned) =>
  isWork(a) === isWork(b) && isVessel(a) === isVessel(b);

/** What became of a unit that has left. One that is still whole may have got away. */
export const fateOf = ({ strength, fullStrength, remarks }: Unit) =>
  (strength === fullStrength && remarks[0]?.text) || "lost";

/** The unit, then what carries it, and so on down. */
export function stackOf<T extends Unit>(unit: T, units: readonly T[]): T[] {
  const carrier = unit.on === null ? undefined : units.find(({ handle }) => handle === unit.on);
  return carrier ? [unit, ...stackOf(carrier, units)] : [unit];
}

export const ridersOf = <T extends Unit>(handle: Handle, units: readonly T[]) =>
  units.filter(({ on, isPresent }) => isPresent && on === handle);

/** How many pieces lie under it, leaving out works. */
export const tierOf = (unit: Unit, units: readonly Unit[]) =>
  stackOf(unit, units).slice(1).filter(isTroops).length;

/** In the order of drawing. */
export function bottomUp<T extends Unit>(units: readonly T[]): T[] {
  const height = (unit: T) =>
    isWork(unit) ? heights[unit.emblem] : heights.tower + 1 + tierOf(unit, units);
  return [...units].sort((a, b) => height(a) - height(b));
}

/** The troops in the roster's order, but with each vessel or unit followed by its riders. */
export function musterOf(units: readonly Unit[]): Unit[] {
  const troops = units.filter(isTroops);
  const withRiders = (unit: Unit): Unit[] => [
    unit,
    ...troops.filter(({ on }) => on === unit.handle).flatMap(withRiders),
  ];
  return troops.filter((unit) => tierOf(unit, troops) === 0).flatMap(withRiders);
}
