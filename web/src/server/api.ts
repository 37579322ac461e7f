import { keepTableNames, keepUnitNames } from "../app/wordedLengths";
import type {
  Call,
  Catalogue,
  Draft,
  Mode,
  NewGame,
  NewStudy,
  OddsRequest,
  Replay,
  Role,
  Side,
  Table,
} from "../protocol/generated";
import { keepRuleSetTitles } from "../text/ruleSets";
import { call, fetchDocument } from "./call";
import { hostKey } from "./hostKey";

// For anyone

export async function fetchCatalogue(): Promise<Catalogue> {
  const catalogue = await call("GET /api/catalogue", {});
  keepRuleSetTitles(catalogue);
  return catalogue;
}

export const fetchRulebook = (ruleSet: string) => call("GET /api/rules/*", { words: [ruleSet] });

export const fetchOdds = (ruleSet: string, body: OddsRequest) =>
  call("POST /api/rules/*/odds", { words: [ruleSet], body });

export const fetchAdvice = (ruleSet: string, body: Call) =>
  call("POST /api/rules/*/advice", { words: [ruleSet], body });

/** The printable page of a rule set or a shipped scenario. */
export const fetchSheet = (name: string) => fetchDocument("GET /sheet/*", { words: [name] });

// For the holder of a link

export async function fetchTable(key: string): Promise<Table> {
  const table = await call("GET /api/table", { key });
  keepTableNames(table);
  return table;
}

/** Succeeds just when the server would let this page's socket in. */
export function knock(key: string) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 5000);
  return call("POST /api/table/knock", { key, signal: patience.signal });
}

export async function fetchReplay(key: string, signal: AbortSignal): Promise<Replay> {
  const replay = await call("GET /api/table/replay", { key, signal });
  keepUnitNames(replay.steps);
  return replay;
}

export const fetchTableOdds = (key: string, body: OddsRequest) =>
  call("POST /api/table/odds", { key, body });

export const fetchTableAdvice = (key: string, body: Call) =>
  call("POST /api/table/advice", { key, body });

export const fetchTableSheet = (key: string) => fetchDocument("GET /api/table/sheet", { key });

export const fetchSurvivors = (key: string, recover: string) =>
  call("POST /api/table/survivors", { key, body: { recover } });

export const beginChances = (key: string) => call("POST /api/table/chances", { key });

// For the holder of a study's token

export const fetchStudy = (key: string) => call("GET /api/study", { key });

export const stopStudy = (key: string) => call("POST /api/study/stop", { key });

export const fetchStudyFile = (key: string, file: "report" | "games") =>
  fetchDocument(`GET /api/study/${file}`, { key });

// For the host

export const fetchGames = () => call("GET /api/games", { key: hostKey.value });

export const createGame = (body: NewGame) => call("POST /api/games", { key: hostKey.value, body });

/** How a save is to go on. With none, it is seated as it was last played. */
export interface Seating {
  mode: Mode;
  /** The host's own. */
  side: Side;
  computer: string;
}

const wordsOf = ({ mode, side, computer }: Seating): [string, string, string] => [
  mode,
  String(side),
  computer,
];

export function uploadGame(body: string, seating?: Seating) {
  const key = hostKey.value;
  return seating
    ? call("POST /api/uploads/*/*/*", { key, words: wordsOf(seating), body })
    : call("POST /api/uploads", { key, body });
}

export function seatGame(id: string, seating?: Seating) {
  const key = hostKey.value;
  return seating
    ? call("POST /api/games/*/seating/*/*/*", { key, words: [id, ...wordsOf(seating)] })
    : call("POST /api/games/*/seating", { key, words: [id] });
}

export const fetchInvitation = (id: string, role: Role) =>
  call("POST /api/games/*/invitations/*", { key: hostKey.value, words: [id, role] });

export const fetchNetwork = () => call("GET /api/network", { key: hostKey.value });

export const openNetwork = (address: string) =>
  call("PUT /api/network", { key: hostKey.value, body: { address } });

export const closeNetwork = () => call("DELETE /api/network", { key: hostKey.value });

/** The save's text. While the game is on, both logs announce it. */
export const fetchBackup = async (id: string) =>
  (await fetchDocument("POST /api/games/*/backup", { key: hostKey.value, words: [id] })).text();

export const deleteGame = (id: string) =>
  call("DELETE /api/games/*", { key: hostKey.value, words: [id] });

export const fetchStudies = () => call("GET /api/studies", { key: hostKey.value });

export const fetchDeletedStudies = () => call("GET /api/studies/bin", { key: hostKey.value });

export const renameStudy = (id: string, name: string) =>
  call("POST /api/studies/*/name", { key: hostKey.value, words: [id], body: { name } });

export const deleteStudy = (id: string) =>
  call("DELETE /api/studies/*", { key: hostKey.value, words: [id] });

/** Brings one back from the bin, or stores one that could not be stored. */
export const keepStudy = (id: string) =>
  call("POST /api/studies/*/keep", { key: hostKey.value, words: [id] });

export const purgeStudy = (id: string) =>
  call("DELETE /api/studies/*/files", { key: hostKey.value, words: [id] });

export const beginStudy = (body: NewStudy) =>
  call("POST /api/studies", { key: hostKey.value, body });

export const fetchSettings = (body: Draft) =>
  call("POST /api/studies/settings", { key: hostKey.value, body });

export const openNotableGame = (token: string, name: string) =>
  call("POST /api/studies/replays", { key: hostKey.value, body: { token, name } });
