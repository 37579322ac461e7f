// What a link may see of its game, with `Authorization: Bearer TOKEN`. See docs/server.md.

import type { Mode, Role } from "./host";
import type { Ledger } from "./reference";

export type Side = 0 | 1;
export type PerSide<T> = [T, T];

/** What players call a unit: "P3". */
export type Handle = string;

/** Inches east and north of the table's south-west corner. */
export type Point = [number, number];

/** GET /api/table: all that is fixed for a game. */
export interface Table {
  id: string;
  mode: Mode;
  role: Role;
  /** Those for which the host can give out links. */
  roles: Role[];
  title: string;
  briefing: string;
  sides: PerSide<string>;
  turnLimit: number;
  /** Each side may know what the other does not. */
  hasSecrets: boolean;
  /** False where units stand in areas: the table is then a diagram, with no scale or compass. */
  isMeasured: boolean;
  phases: string[];
  /** What a unit's strength counts: "figures". */
  measure: string;
  terrain: Terrain;
  /** Where each side may deploy, if it may. */
  zones: PerSide<Point[] | null>;
  ledger: Ledger;
}

/** An island is dry land that lies over water. */
export type Ground =
  | "rough"
  | "woods"
  | "mountain"
  | "impassable"
  | "hill"
  | "water"
  | "island"
  | "shoals"
  | "harbour"
  | "building"
  | "open";

export interface Terrain {
  width: number;
  depth: number;
  areas: Area[];
  roads: Road[];
}

export interface Area {
  /** It goes at `label`, and may be empty. */
  name: string;
  ground: Ground;
  outline: Point[];
  label: Point;
}

export interface Road {
  name: string;
  width: number;
  route: Point[];
}

/** Part of the fortifications. Its front is its outer face, and once down it is a breach. */
export type Work = "wall" | "tower" | "gate" | "boom" | "breach" | "ditch" | "ramp" | "beach";

export type Emblem =
  | Work
  | "foot"
  | "pikes"
  | "warband"
  | "light-foot"
  | "skirmishers"
  | "horse"
  | "light-horse"
  | "chariots"
  | "elephants"
  | "engine"
  | "ram"
  | "siege-tower"
  | "shed"
  | "mantlet"
  | "warship"
  | "barge"
  | "commander"
  | "fugitives"
  | "wagon";

export type Counter =
  | "none"
  | "shaken"
  | "disordered"
  | "fleeing"
  | "waiting"
  | "commander"
  | "charging"
  | "ladders"
  | "fascines"
  | "barricade"
  | "fenders"
  | "damage"
  | "objective"
  | "working"
  | "digging"
  | "listening";

export interface Unit {
  handle: Handle;
  /** His name, where each unit has one. */
  leader: string;
  name: string;
  side: Side;
  emblem: Emblem;
  /** Empty where the rules have none. */
  division: string;
  /** Its troop type and values, in a line. */
  profile: string;
  /** Special rules from its army list that Astragal does not enforce. */
  unenforced?: string[];
  strength: number;
  fullStrength: number;
  /** As the rules count them: "2/6 casualties". */
  losses: string;
  isPresent: boolean;
  /** The text of a `damage` remark begins with the figure that its counter shows. */
  remarks: { text: string; counter: Counter }[];
  fights: Handle[];
  /** The wall, vessel or unit that carries it. */
  on: Handle | null;
  /** Null on a real table, and for a unit that has left. */
  piece: Piece | null;
}

export interface Stance {
  /** The middle of the front edge. */
  at: Point;
  /** Degrees clockwise from north. */
  facing: number;
}

export interface Piece extends Stance {
  width: number;
  depth: number;
  ranges: Range[];
}

export interface Range {
  /** "moves", "charges", "reaches" or "shoots" */
  verb: string;
  /** From the edge of the base, or for a rider, that of its lowest carrier. */
  reach: number;
  isAheadOnly: boolean;
  /** Above 0, it goes no more than these degrees either side of ahead. */
  spread: number;
}

/** Something on the map that is not a unit. */
export interface Mark {
  /**
   * These are lines through the points: an `order` to move, a `charge`, a `shot`, an
   * order to `guard` a friend, a `tunnel` as dug, and the `plot` of the
   * rest. These cross a work from its outer face: a `crack` as far as the damage goes, a `gap`, and
   * a `causeway` over a moat. These lie at each point: a `noise` of digging, the `pit` of a
   * break-in, and a square inch of `fire`, burning `oil` or `ashes`.
   */
  kind:
    | "order"
    | "charge"
    | "shot"
    | "guard"
    | "tunnel"
    | "plot"
    | "noise"
    | "pit"
    | "crack"
    | "gap"
    | "causeway"
    | "fire"
    | "oil"
    | "ashes";
  side: Side;
  points: Point[];
  width: number;
  /** It may be empty. */
  text: string;
  /** It is left from the last turn. */
  isPast: boolean;
}

export interface Progress {
  /** 0 is all that comes before play: any buying, and the deployment. */
  turn: number;
  /** One called "night" is drawn dark. */
  phase: string;
  /** Whose phase it is, though the other side may be answering. */
  acting: Side;
  over: boolean;
  winner: Side | null;
  /** The loser gave the game up. */
  isConceded: boolean;
}

/** An army's progress toward defeat, which comes when `lost` reaches `limit`. */
export interface Standing {
  text: string;
  lost: number;
  limit: number;
}

export interface LogEntry {
  /** A notice is one that must not be missed, such as that of a backup. */
  kind: "step" | "phase" | "turn" | "notice";
  text: string;
  rules: string[];
  /** Empty where a player gave only the count. */
  dice?: number[];
  /** Those of its dice. */
  sides?: number;
  /** The one side that was told. */
  secretOf?: Side;
  modifiers?: { why: string; value: number; rule: string }[];
}

/** One command and what came of it. In a replay, the part of that which lies in one phase. */
export interface Step {
  /** Who gave it; null for the opening position and for a notice. */
  side: Side | null;
  /** The enemy that it was aimed at, if any, and by whom. */
  aim: { units: Handle[]; target: Handle } | null;
  events: LogEntry[];
  /** In a fresh update, how many entries of the log come before these. */
  earlier?: number;
  /** Those that changed. The first step has them all. */
  units: Unit[];
  /** Those that are no longer on the roster at all, as after an undo. */
  gone?: Handle[];
  /** All of them, if any has changed. */
  marks?: Mark[];
  /** The same for what is true of the whole table: the date and weather first. */
  notes?: string[];
  progress: Progress;
  standing: PerSide<Standing>;
}

/** GET /api/table/replay. Once the game is over, it has every secret. */
export interface Replay {
  steps: Step[];
  /** The strength that each side had lost by the end of each turn, from turn 0. */
  losses: PerSide<number>[];
  fullStrength: PerSide<number>;
  luck: PerSide<Luck>;
}

export interface Luck {
  /** Each kind of roll. A total is not counted as luck, since some are better low. */
  rolls: { what: string; isTotal: boolean; dice: number; expected: number; scored: number }[];
  /** Successes, over all the other kinds. */
  expected: number;
  scored: number;
  /** The share of games with these same rolls in which a side would score less. */
  percentile: number;
}
