// What the host may ask, with `Authorization: Bearer HOST-KEY`. See docs/server.md.

import type { Side } from "./table";

/**
 * Against the computer, two players at one screen, a friend elsewhere, a real table, or a game
 * master who runs both sides on the map, sees every secret, and may give the `tasks`.
 */
export type Mode = "computer" | "shared" | "friend" | "umpire" | "master";

/** Whom a link acts for. An umpire or game master has `both`. */
export type Role = "first" | "second" | "both" | "spectator";

export interface TextFile {
  name: string;
  text: string;
}

/** POST to /api/games, for a GameSummary. */
export interface NewGame {
  /** A shipped scenario's name, or a scenario file. */
  scenario?: string | TextFile;
  /** In place of that, a shipped save's name. It keeps its own rules and seed. */
  save?: string;
  house?: TextFile;
  mode: Mode;
  /** The host's own. */
  side?: Side;
  computer?: string;
  /** Fixes the dice, which the log then announces. */
  seed?: string;
}

/** The MODE/SIDE/COMPUTER of a path. The last may be left out, for the drill. */
export interface Seating {
  mode: Mode;
  /** The host's own. */
  side: Side;
  computer: string;
}

/**
 * GET /api/games gives these, the latest first. POST a save to /api/uploads for one more, with a
 * Seating at the end of the path to seat it afresh.
 */
export interface GameSummary {
  id: string;
  title: string;
  ruleSet: string;
  sides: [string, string];
  mode: Mode;
  /** The host's own, against the computer or a friend. */
  side: Side;
  /** Its level, in a game against it. */
  computer: string | null;
  turn: number;
  over: boolean;
  winner: Side | null;
  isConceded: boolean;
  /** Seconds since 1970. */
  played: number;
  /** The host's own link, whose page is #/game/TOKEN. Empty if the game is damaged. */
  token: string;
  /** Why it cannot be opened, if so. */
  damage: string | null;
  hasSave: boolean;
  /** No link leads to its save. POST /api/games/ID/seating, with any Seating after it, mends that. */
  isUnseated: boolean;
}

/**
 * POST /api/games/ID/invitations/ROLE. Asking again for a friend's link after he has used it is
 * announced in the log.
 */
export interface Invitation {
  url: string;
  /** The rows of its QR code, as "1" and "0", with no margin. */
  code: string[];
  /** The server takes connections from this machine alone, so the link is of no use elsewhere. */
  isLocal: boolean;
}
