// The WebSocket at /api/table/socket, opened with the subprotocols "astragal", the link's token
// and "page.ID". See docs/server.md.

import type { Call, Parameter } from "./reference";
import type { Handle, LogEntry, Mark, PerSide, Piece, Point, Side, Stance, Step } from "./table";

/** Each is sent with an `id` and the `revision` that it answers. Any Update comes before its Reply. */
export type Act =
  | { type: "command"; command: string }
  | { type: "undo" }
  /** Faces ("3 5 1"), a count ("=2", or "=3,1" with sixes), "" to roll it, or "all" to roll on. */
  | { type: "dice"; answer: string }
  /** Takes back the last handful, or the command if there is none. */
  | { type: "back" }
  /** Has the computer give this side's orders for the rest of the phase. */
  | { type: "delegate" }
  | { type: "concede" }
  /** `side` matters only to a link that holds both. */
  | { type: "own-dice"; side: Side; on: boolean };

/** Each is sent with its `type` and an `id`, and changes nothing. */
export interface Questions {
  /** What some units of the side to act can be told to do. */
  orders: { ask: { units: Handle[] }; answer: Order[] };
  /** With `at`, an order that has its target is given the number of the part nearest to it. */
  preview: { ask: { command: string; at?: Point }; answer: Preview };
  /** Completes the command of a `place` order with the legal stance nearest to the one wanted. */
  drag: { ask: { command: string; at: Point; facing?: number }; answer: Preview };
  /** What the computer would do next in this seat. */
  suggest: { ask: Record<never, never>; answer: Preview & { units: Handle[] } };
  /**
   * The same after a search of about half a second, with the plan behind it, if any, in lines such
   * as "Hold your ground: P3, P4". It is refused while another is being worked out, and as stale if
   * the game moves on.
   */
  hint: { ask: Record<never, never>; answer: Preview & { units: Handle[]; plan: string[] } };
  /** What an umpire or game master can do with no unit, one or two. */
  tasks: { ask: { units: Handle[] }; answer: Task[] };
  /** The entries of the log that come just before a place in it, which is counted from 0. */
  log: { ask: { before: number }; answer: LogEntry[] };
  /** The socket answers it, however busy the game is. */
  ping: { ask: Record<never, never>; answer: null };
}

export type Incoming = Update | Reply | Refusal;

export interface Update {
  type: "update";
  /**
   * The first on a connection, or after a shared screen changes hands: its one step has every unit
   * and the end of the log.
   */
  isFresh: boolean;
  steps: Step[];
  status: Status;
}

export interface Reply {
  type: "reply";
  id: number;
  answer: unknown;
}

export interface Refusal {
  type: "refusal";
  /** Null if no message caused it. */
  id: number | null;
  error: string;
  /** The act answered an earlier revision, as a double click does. */
  isStale: boolean;
}

export interface Status {
  revision: string;
  /** The side that this link acts for just now; null for a spectator. */
  side: Side | null;
  /** If both sides are waited for, the link's own. */
  waitingFor: Side | null;
  /** The side whose secrets the page now holds, if any. */
  secretsOf: Side | null;
  /** Null unless this link is to give a command. */
  prompt: Prompt | null;
  wanted: WantedRoll | null;
  canUndo: boolean;
  ownDice: PerSide<boolean>;
  /** Whether a player's page is open, or the computer has that side. */
  present: PerSide<boolean>;
  /** While the computer looks ahead, how far it has got, from 0 to 1. */
  thinking: number | null;
}

export interface Prompt {
  /** What the phase or question is for, to someone who has not read the rules. */
  advice: string;
  /** The units that a question concerns, such as a charger and its target. */
  about: Handle[];
  /** Commands that need no unit: "done", beside it any "wait", and the answers to a question. */
  answers: { command: string; help: string }[];
  /** Whether any order can be given to several units at once. */
  hasGroupOrders: boolean;
  /** What units can still do. `isMain` marks deploying, moving, charging and shooting. */
  ready: { unit: Handle; verb: string; isMain: boolean; targets: Handle[] }[];
  /** What an umpire has still to settle. The verb is a Task's, or empty for a warning. */
  dues: { text: string; verb: string; units: Handle[] }[];
  shop: Shop | null;
  gamble: Gamble | null;
}

/** A roll for which the player must choose a number. Each command lacks only that, after a space. */
export interface Gamble {
  /** Its call leaves the number out, and so is one to ask Advice on. */
  roll: Forecast;
  /** Beyond this he needs a game master, who gives `umpiresCommand`. */
  most: number;
  command: string;
  umpiresCommand: string;
  /** For this roll, and every later one of that unit. */
  standingCommand: string;
}

/** The command is `buy NAME COUNT`, with the count that the side is to have in all. */
export interface Shop {
  wares: { name: string; help: string; price: number; count: number }[];
  spent: number;
  budget: number;
}

export interface WantedRoll {
  side: Side;
  /** Whether this link is to answer. */
  isMine: boolean;
  canGoBack: boolean;
  /** "Gauls: 8 dice, kills on 5+" */
  text: string;
  who: string;
  what: string;
  count: number;
  sides: number;
  /** The score that succeeds; with 0 the dice are added up. */
  target: number;
  countsSixes: boolean;
  /** What the command has done so far. These come again in its Step. */
  events: LogEntry[];
}

export interface Order {
  verb: string;
  /** "form column" */
  title: string;
  help: string;
  /**
   * What `command` lacks: nothing; a target's handle; a place, for which ask `drag`; or, if wanted,
   * the inches to go straight ahead; or a point to aim at, as "X Y", before any `number`.
   */
  needs: "nothing" | "target" | "place" | "distance" | "point";
  command: string;
  /** Where nothing is measured: the index of the terrain's area to which it would take the unit. */
  area: number | null;
  /** The legal ones. To learn why another is not, preview it. */
  targets: Handle[];
  /** Its target is somewhere to go, such as a wall or a friend, and need not be the enemy's. */
  takesFriends: boolean;
  /** A last word to add, such as the degrees of a wheel or the spot of a wall. */
  number: { name: string; least: number; most: number; isOptional: boolean } | null;
  /** Why it cannot be given, if so. With no legal target, that is the nearest one's reason. */
  refusal: string | null;
}

interface Shift {
  unit: Handle;
  piece: Piece;
}

export interface Preview {
  /** The legal command; null if there is none. */
  command: string | null;
  /** Why what was asked is not legal. A drag may have this and a shorter `command`. */
  refusal: string | null;
  /** Where a drag ends. */
  stance: Stance | null;
  /** The pieces that would move; null if dice come first. */
  moved: Shift[] | null;
  /** Those that it would add to the map. */
  marks: Mark[];
  forecasts: Forecast[];
  /** For the answer to a question: who moves before any dice are rolled, and what the log says. */
  sequel: { moved: Shift[]; account: string[] } | null;
}

/** A roll that a command would lead to. */
export interface Forecast {
  title: string;
  call: Call;
  /** The outcome that matters most; if empty, the first. */
  outcome: string;
}

/**
 * Its command is the verb, the units' handles, and `name=value` for the parameters. Two lengths
 * named `x` and `y`, or `NAME-x` and `NAME-y`, are a point of the table.
 */
export interface Task {
  verb: string;
  title: string;
  parameters: Parameter[];
  refusal: string | null;
}
