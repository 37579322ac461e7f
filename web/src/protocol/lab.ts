// The lab. See docs/lab.md and docs/server.md.

import type { TextFile } from "./host";

/** A shipped scenario's name or a scenario file, with any house rules. */
export interface Draft {
  scenario: string | TextFile;
  house?: TextFile;
}

/** How the games are played. With a precision, in points either way, `games` is the most. */
export interface Design {
  players?: [string, string];
  games?: number;
  precision?: number;
  seed?: string;
}

export type Question =
  | (Draft & { kind: "balance"; worth?: boolean })
  | (Draft & { kind: "compare"; other: string | TextFile; otherHouse?: TextFile })
  /** `values` is as "6..20", "1..3 by 0.5" or "1,2,4". */
  | (Draft & { kind: "sweep"; path: string; values: string })
  | { kind: "chances"; save: TextFile };

/** The host POSTs it to /api/studies, for a Study. */
export type NewStudy = Question & Design;

/** The host POSTs a Draft to /api/studies/settings for these: the numbers that can be swept. */
export interface Setting {
  path: string;
  value: string;
}

/** GET /api/studies gives the host these, the latest first. */
export interface StudySummary {
  /** The key to /api/study, and to its /stop, /report and /games. */
  token: string;
  title: string;
  state: "waiting" | "running" | "done" | "stopped" | "failed";
  /** Games, of all its variants together. */
  played: number;
  planned: number;
  /** Empty until there are findings. */
  verdict: string;
  error: string | null;
}

/** GET /api/study. A link gets one of its game's chances by a POST to /api/table/chances. */
export interface Study extends StudySummary {
  /** HTML for data/report.css, in which users' text is escaped. Null until it is over. */
  findings: string | null;
  /** The host POSTs `{token, name}` to /api/studies/replays for the GameSummary of one. */
  notable: { name: string; title: string; text: string }[];
}
