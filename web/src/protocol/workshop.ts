// Players' own armies, scenarios and house rules. All but the data are for the host. The server
// keeps none of them: each answer follows from its question alone. See docs/server.md.

import type { TextFile } from "./host";
import type { Rule } from "./reference";
import type { Emblem, PerSide } from "./table";

/** What a TOML file says. Keys are in lower case, with hyphens. */
export type Value = string | number | boolean | Value[] | Entry;
export interface Entry {
  [key: string]: Value | undefined;
}

export interface Problem {
  /** The keys and indices that lead to the value or entry at fault; empty for the whole file. */
  path: (string | number)[];
  text: string;
}

// Armies

/**
 * POST to /api/armies/import, for an Imported. GET /api/rules/RULESET/template gives a CSV file to
 * start from.
 */
export interface ArmyList {
  name: string;
  /** The file's own bytes, in base64: CSV, TSV, a BattleScribe file, or an army's TOML. */
  bytes: string;
  /** A spreadsheet needs it. The other kinds say which rules they are for. */
  ruleSet?: string;
  /** For text that is not UTF-8: "windows-1252", "utf-16". */
  encoding?: string;
}

export interface Imported {
  ruleSet: string;
  /** The list's own, or else that of its file. */
  name: string;
  /** The army's file. */
  toml: string;
  /** Those of each unit's `values`. */
  headings: string[];
  units: ListedUnit[];
  commanders: ListedCommander[];
  skipped: { name: string; why: string; line: number | null }[];
  /** Of the file as a whole, such as a column that was not read. */
  notes: string[];
  /** Null where the list gives no prices. */
  points: number | null;
}

export interface ListedUnit {
  name: string;
  emblem: Emblem;
  values: string[];
  points: number | null;
  /** Special rules that stay on its card, and that Astragal does not enforce. */
  unenforced: string[];
  /** What the list did not say outright, each in a sentence. */
  inferred: string[];
}

export interface ListedCommander {
  name: string;
  leadership: number | null;
  division: string | null;
  isGeneral: boolean;
}

/** An army's TOML, or "SCENARIO:1" or "SCENARIO:2" for a side of a shipped scenario. */
export type Army = TextFile | string;

/**
 * POST to /api/armies/sheet for HTML to print, with a card for each unit of `first`; to
 * /api/armies/matchups for MatchUps; to /api/armies/duel for a Duel; or to /api/armies/battle for
 * a QuickBattle. In a siege, `first` besieges `second`.
 */
export interface Armies {
  first: Army;
  /** The sheet takes none. Without one, `first` meets itself. */
  second?: Army;
  /** House rules, under which the armies are read. */
  house?: TextFile | undefined;
  /** For a duel: the index of a unit in each. */
  units?: PerSide<number>;
  /** For a battle: picks the terrain. */
  seed?: string;
}

/** Refused by rules that have no fight to the finish. */
export interface MatchUps {
  attackers: string[];
  defenders: string[];
  /** A row for each attacker. */
  cells: { attackerWins: number; defenderWins: number }[][];
}

/** The call that gives the odds of one unit's attack on another. */
export interface Duel {
  ruleSet: string;
  procedure: string;
  arguments: string[];
}

export interface QuickBattle {
  scenario: Entry;
  /** What had to be added or left out, each in a sentence. */
  notes: string[];
}

// Scenarios

/** GET /api/rules/RULESET/workshop, which anyone may ask. */
export interface Workshop {
  /** A `table`: all that a scenario may say, but for `format`, `rules` and `house`. */
  form: Form;
  /** Every number and table of the rules, as published. */
  data: Entry;
  /** The ids of the rules that use each part of that, by its keys joined with dots. */
  citedBy: Record<string, string[]>;
  /** A small scenario to start from. */
  starter: Entry;
  /** The units of each shipped side, by the Army that names it. */
  armies: { army: string; name: string; scenario: string; units: string[] }[];
  hasMatchUps: boolean;
}

export interface Form {
  key: string;
  /**
   * `prose` is text of several lines, `choices` a list of them, a `length` inches, a `bearing`
   * degrees clockwise from north, a `point` [x, y], and `texts` and `points` lists of those. A
   * `table` is an Entry with these `parts`, and a `list` holds such entries.
   */
  kind:
    | "text"
    | "texts"
    | "prose"
    | "number"
    | "flag"
    | "choice"
    | "choices"
    | "length"
    | "bearing"
    | "point"
    | "points"
    | "table"
    | "list";
  required: boolean;
  /** Of a number. */
  least: number;
  most: number;
  choices: string[];
  parts: Form[];
}

/** POST `{scenario: NAME or TextFile}` to /api/scenarios/open. It need not be sound. */
export interface OpenedScenario {
  /** With its `rules`. Values are of their Form's kind, wherever they can be read as that. */
  scenario: Entry;
}

/** POST `{scenario: Entry}` to /api/scenarios/check. */
export interface ScenarioCheck {
  /** Empty if it can be played. Mending these may bring others to light. */
  problems: Problem[];
  /** The file, sound or not. */
  toml: string;
  /** One for each of a side's `units`; null for an entry that cannot be read. */
  blocks: (Block | null)[][];
}

export interface Block {
  /** Its own, or its type's. */
  name: string;
  emblem: Emblem;
  /** Inches. `at` is the middle of the front edge, and it faces away from its side's `edge`. */
  width: number;
  depth: number;
}

// House rules

/**
 * POST to /api/house, for a HouseCheck. Tables merge key by key, and a list is replaced whole. A
 * Call to /api/rules/RULESET/odds may carry the file as `house`.
 */
export interface HouseRules {
  ruleSet: string;
  /** Any part of the Workshop's `data`, or a house-rule file. */
  changes?: Entry;
  file?: TextFile;
}

export interface HouseCheck {
  problems: Problem[];
  /** What was given, less any value that is the published one. */
  changes: Entry;
  toml: string;
  /** Those whose numbers are changed, in their new words. Empty while there are problems. */
  rules: Rule[];
}
