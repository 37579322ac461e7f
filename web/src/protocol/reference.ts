// What anyone may ask the server: the rule sets, the scenarios and odds. See docs/server.md.

import type { LogEntry } from "./table";

/** GET /api/catalogue */
export interface Catalogue {
  ruleSets: { name: string; title: string }[];
  scenarios: ShippedScenario[];
  saves: ShippedSave[];
  /** Kinds of computer player, the strongest last. */
  computers: string[];
}

export interface ShippedScenario {
  name: string;
  title: string;
  ruleSet: string;
  briefing: string;
  sides: [string, string];
  units: [number, number];
  turnLimit: number;
  /** It can be played in the mode "master". */
  hasGameMaster: boolean;
}

/** A game that is begun, for a newcomer to step through and play on from. */
export interface ShippedSave {
  name: string;
  title: string;
  ruleSet: string;
  sides: [string, string];
  /** The one that it has reached. */
  turn: number;
  hasGameMaster: boolean;
}

/** GET /api/rules/RULESET */
export interface Rulebook extends Ledger {
  procedures: Procedure[];
  /** Those of the printed reference sheet. */
  tables: ReferenceTable[];
}

export interface ReferenceTable {
  title: string;
  headings: string[];
  rows: string[][];
}

export interface Ledger {
  name: string;
  title: string;
  credit: string;
  /** What each origin means, in a sentence. */
  origins: string;
  rules: Rule[];
  /** What house rules have changed, each in a line: "saves.pilum is -2, not -1". */
  amendments: string[];
}

export interface Rule {
  id: string;
  origin: "source" | "ruling" | "public" | "house";
  text: string;
  /** The same text, parted wherever its origin changes. */
  clauses: { origin: Rule["origin"]; text: string }[];
  /** House rules have changed a number that it uses. */
  isAmended: boolean;
}

export interface Procedure {
  name: string;
  summary: string;
  /** Arguments that run, as `name=value`. */
  example: string[];
  notes: string;
  /** Parameters that a player chooses before he rolls, on which there is Advice. */
  choices: string[];
  parameters: Parameter[];
}

export type ValueKind = "number" | "flag" | "choice" | "length";

/** Its argument is `name=value`: "true" or "false" for a flag, and inches for a length. */
export interface Parameter {
  name: string;
  help: string;
  /** A name is any text, by which to call a unit. */
  kind: ValueKind | "name";
  least: number;
  most: number;
  choices: string[];
  required: boolean;
  fallback: string | null;
  /** Above 0, it takes up to this many choices, split by commas, or "none". */
  mostItems: number;
  /** False for one that repeats another under a new prefix. */
  isListed: boolean;
}

export interface Call {
  procedure: string;
  arguments: string[];
  /** House rules, for /api/rules/RULESET/odds. */
  house?: { name: string; text: string };
}

/** POST a Call to /api/rules/RULESET/odds, or to /api/table/odds for a game's house rules. */
export interface Odds {
  outcomes: Outcome[];
  /** The number of rolls behind an estimate; null when the odds are exact. */
  sampled: number | null;
  /** One for each argument that can have no effect, which says why. */
  notes: LogEntry[];
}

export interface Outcome {
  name: string;
  /** What people are shown: the kills on an elephant are wounds. */
  title: string;
  /** Its chances are then 0 or 1 only if they are certain. */
  isExact: boolean;
  kind: ValueKind;
  mean: number | null;
  /** In order of value. */
  chances: { value: string; chance: number }[];
}

/**
 * POST a Call to /api/rules/RULESET/advice, or to /api/table/advice. It is for the first of the
 * procedure's `choices` that the call leaves out, or else for the first of all.
 */
export interface Advice {
  parameter: string;
  outcome: string;
  kind: ValueKind;
  /** One for each value of the parameter, exact. */
  prospects: Prospect[];
}

export interface Prospect {
  choice: number;
  /** For a flag, its chance. */
  mean: number;
  deviation: number;
  /** The outcome falls below `low`, or above `high`, less than one time in twenty each. */
  low: number;
  median: number;
  high: number;
  /** The chance of 0. */
  nothing: number;
}

/** The body of every status from 400 up. */
export interface Failure {
  error: string;
}
