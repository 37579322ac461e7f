// What a new entry says at first. It should be sound as it stands, wherever that can be had.

import { beside, dot, heading, minus, plus, times, toTenths } from "../map/geometry";
import { isWithin } from "../protocol/entries";
import type { Entry, Form, Point, Value, WorkKind } from "../protocol/generated";
import { labelled } from "../text/words";
import { namesFor, namesIn, unusedName } from "./names";
import { clearingNear, roomNear } from "./room";
import { forwardOf, isSolid, type Shape, sizeOf } from "./shapes";
import { entriesOf, entryOf, type Path, partOf, sideOf, textOf, valueAt } from "./tree";
import { typeOf } from "./usual";
import { nounAt } from "./words";
import { kindCalled, kindIn, siteFor } from "./works";

export interface Setting {
  scenario: Entry;
  shapes: Shape[];
  /** The middle of the view. */
  middle: Point;
  works: WorkKind[];
}

/** A strip along the side's own edge: a quarter of the table, or enough to hold its units. */
function homeOf({ scenario, shapes }: Setting, side: number): Point[] {
  const [width, depth] = sizeOf(scenario);
  const facing = Math.round(forwardOf(scenario, side) / 90) * 90;
  const [across, along] = facing % 180 === 0 ? [width, depth] : [depth, width];
  const edge = { at: minus([width / 2, depth / 2], times(heading(facing), along / 2)), facing };
  const reaches = shapes
    .filter(({ kind, path }) => kind === "unit" && sideOf(path) === side)
    .flatMap(({ points }) => points.map((point) => dot(minus(point, edge.at), heading(facing))));
  const deep = Math.min(Math.max(along / 4, ...reaches.map((each) => Math.ceil(each) + 1)), along);
  const corners: Point[] = [
    [-across / 2, 0],
    [across / 2, 0],
    [across / 2, deep],
    [-across / 2, deep],
  ];
  return corners.map((corner) => toTenths(beside(edge, ...corner)));
}

/** It has room for a new area or wall. */
const clearingIn = ({ scenario, shapes, middle }: Setting) =>
  clearingNear(middle, 11, shapes, sizeOf(scenario));

function freshPoints(setting: Setting, path: Path): Point[] {
  const side = sideOf(path);
  if (side !== undefined) return homeOf(setting, side);
  const about = (at: Point, ...offsets: Point[]) => offsets.map((offset) => plus(at, offset));
  return path.at(-1) === "route"
    ? about(setting.middle, [-6, 0], [6, 0])
    : about(clearingIn(setting), [-4, -3], [4, -3], [4, 3], [-4, 3]);
}

function required(setting: Setting, form: Form, path: Path): Entry {
  // A form calls no list required, but an area is nothing without its outline.
  const parts = form.parts.filter((part) => part.required || part.kind === "points");
  return Object.fromEntries(
    parts.map((part) => [part.key, freshValue(setting, part, [...path, part.key])]),
  );
}

export function freshValue(setting: Setting, form: Form, path: Path): Value {
  switch (form.kind) {
    case "table":
      return required(setting, form, path);
    case "points":
      return freshPoints(setting, path);
    case "point":
      return setting.middle;
    case "number":
      return Math.min(Math.max(form.least, 1), form.most);
    case "length":
      return 1;
    case "bearing":
      return 0;
    case "flag":
      return false;
    case "choice":
      return form.choices[0] ?? "";
    case "text":
    case "prose":
      return namesFor(setting.scenario, path)?.[0] ?? "";
    default:
      return [];
  }
}

/** Names that stand in one place for units and works alike. */
export function takenNames(scenario: Entry, list: Path): string[] {
  const isPiece = list.at(-1) === "units" || list.at(-1) === "works";
  if (!isPiece) return namesIn(scenario, list);
  return [0, 1].flatMap((side) =>
    ["units", "works"].flatMap((key) => namesIn(scenario, ["sides", side, key])),
  );
}

/** With these a new unit is as large as its model, and so fits the room that is found for it. */
const shaping = ["figures", "front", "facing", "formation", "size", "arms", "weight", "divisions"];

/** It is of the type of the side's last unit on the ground, and stands near it. */
function freshUnit(setting: Setting, form: Form, list: Path): Entry {
  const { scenario, shapes } = setting;
  const side = sideOf(list) ?? 0;
  const standing = shapes
    .filter(isSolid)
    .filter(({ path, tier }) => isWithin(path, list) && tier === 0);
  const last = standing.at(-1);
  const model = last
    ? entryOf(valueAt(scenario, last.path))
    : entriesOf(valueAt(scenario, list)).at(-1);
  const kept = form.parts.filter(
    ({ key, required }) => (required && key !== "name") || shaping.includes(key),
  );
  const unit = Object.fromEntries(
    kept.flatMap(({ key }) => (model?.[key] === undefined ? [] : [[key, model[key]]])),
  );
  if (!model && partOf(form, "figures")) unit.figures = 12;
  if (!partOf(form, "at")) return unit;
  const home = homeOf(setting, side);
  const at = times(home.reduce(plus), 1 / home.length);
  const piece = last?.piece ?? {
    at,
    facing: forwardOf(scenario, side),
    width: 6,
    depth: 3,
    ranges: [],
  };
  return { ...unit, at: roomNear(piece, side, shapes, sizeOf(scenario)) };
}

/** What else must change when a unit takes another type: 32 pikemen do not make 32 catapults. */
export function retyped(unit: Entry, troop: Value | undefined, data: Entry): Entry {
  const [was, type] = [typeOf(unit, data), typeOf({ troop }, data)];
  const hasOwnStrength = (type.figures ?? type.crew ?? type.kind) !== undefined;
  const isAlike = was.kind === type.kind && was.card === type.card;
  return hasOwnStrength && !isAlike ? { figures: undefined, front: undefined } : {};
}

/** For the end of a list. A work may be asked for by its `kind`. */
export function freshItem(setting: Setting, form: Form, list: Path, kind?: string): Entry {
  const { scenario } = setting;
  const item = required(setting, form, [...list, entriesOf(valueAt(scenario, list)).length]);
  let name = `New ${nounAt(list)}`;
  if (list.at(-1) === "units") Object.assign(item, freshUnit(setting, form, list));
  const sort = kindIn(form);
  if (sort && partOf(form, "from")) {
    const chosen = kind ?? textOf(item[sort.key]);
    Object.assign(
      item,
      { [sort.key]: chosen },
      siteFor(
        kindCalled(chosen, setting.works),
        clearingIn(setting),
        forwardOf(scenario, sideOf(list) ?? 0),
      ),
    );
    name = labelled(chosen);
  }
  if ("name" in item) item.name = unusedName(name, takenNames(scenario, list));
  return Object.fromEntries(Object.entries(item).filter(([, value]) => value !== undefined));
}
