// What anyone may ask the server: the rule sets, the scenarios and odds. See docs/server.md.

/** GET /api/catalogue */
export interface Catalogue {
  ruleSets: { name: string; title: string }[];
  scenarios: ShippedScenario[];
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
}

/** GET /api/rules/RULESET */
export interface Rulebook extends Ledger {
  procedures: Procedure[];
}

export interface Ledger {
  name: string;
  title: string;
  credit: string;
  /** What each origin means, in a sentence. */
  origins: string;
  rules: Rule[];
}

export interface Rule {
  id: string;
  origin: "source" | "ruling" | "public" | "house";
  text: string;
}

export interface Procedure {
  name: string;
  summary: string;
  /** Arguments that run, as `name=value`. */
  example: string[];
  notes: string;
  parameters: Parameter[];
}

export type ValueKind = "number" | "flag" | "choice" | "length";

/** Its argument is `name=value`: "true" or "false" for a flag, and inches for a length. */
export interface Parameter {
  name: string;
  help: string;
  kind: ValueKind;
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
}

/** POST a Call to /api/rules/RULESET/odds, or to /api/table/odds for a game's house rules. */
export interface Odds {
  outcomes: Outcome[];
  /** The number of rolls behind an estimate; null when the odds are exact. */
  sampled: number | null;
}

export interface Outcome {
  name: string;
  kind: ValueKind;
  mean: number | null;
  /** In order of value. */
  chances: { value: string; chance: number }[];
}

/** The body of every status from 400 up. */
export interface Failure {
  error: string;
}
