import { keepTableNames, keepUnitNames } from "../app/wordedLengths";
import type { GameSummary, Invitation, NewGame, Role, Seating } from "../protocol/host";
import type { Draft, NewStudy, Setting, Study, StudySummary } from "../protocol/lab";
import type { Advice, Call, Catalogue, Failure, Odds, Rulebook } from "../protocol/reference";
import type { Replay, Table } from "../protocol/table";
import { browser } from "./browser";
import { hostKey } from "./hostKey";

export class ApiError extends Error {
  /** The status is 0 when the server did not answer. */
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Whether the server does not know the key or link that was shown to it. */
export function isUnknownKey(error: unknown): boolean {
  return error instanceof ApiError && [401, 404].includes(error.status);
}

/** Whether Astragal was out of reach, so that the same request may well succeed later. */
export function isOutage(error: unknown): boolean {
  return error instanceof ApiError && error.status === 0;
}

function unanswered(): never {
  throw new ApiError("Astragal is not answering. Is it still running?", 0);
}

/** A proxy or tunnel answers by itself when it cannot reach the server, and with any status. */
function answeredByAnother({ status }: Response): never {
  if (status === 413) throw new ApiError("That is too large for a proxy on the way.", status);
  throw new ApiError(`Astragal is not answering. A proxy on the way gave status ${status}.`, 0);
}

export async function request(
  method: string,
  path: string,
  key: string | null = null,
  body?: string,
  signal?: AbortSignal,
): Promise<Response> {
  const headers = new Headers({ "Astragal-Browser": browser });
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const response = await fetch(path, { method, headers, body, signal }).catch(unanswered);
  if (response.headers.get("Answered-By") !== "Astragal") answeredByAnother(response);
  if (response.ok) return response;
  const failure: Failure = await response.json().catch(unanswered);
  throw new ApiError(failure.error, response.status);
}

export async function json<T>(...asked: Parameters<typeof request>): Promise<T> {
  return (await request(...asked)).json().catch(unanswered);
}

const part = encodeURIComponent;

// For anyone

export const fetchCatalogue = () => json<Catalogue>("GET", "/api/catalogue");

export const fetchRulebook = (ruleSet: string) =>
  json<Rulebook>("GET", `/api/rules/${part(ruleSet)}`);

export const fetchOdds = (ruleSet: string, call: Call) =>
  json<Odds>("POST", `/api/rules/${part(ruleSet)}/odds`, null, JSON.stringify(call));

export const fetchAdvice = (ruleSet: string, call: Call) =>
  json<Advice>("POST", `/api/rules/${part(ruleSet)}/advice`, null, JSON.stringify(call));

/** The printable page of a rule set or a shipped scenario. */
export const sheetAddress = (name: string) => `/sheet/${part(name)}`;

// For the holder of a link

export async function fetchTable(token: string): Promise<Table> {
  const table = await json<Table>("GET", "/api/table", token);
  keepTableNames(table);
  return table;
}

/** Succeeds just when the server would let this page's socket in. */
export const knock = (token: string) =>
  request("POST", "/api/table/knock", token, undefined, AbortSignal.timeout(5000));

export async function fetchReplay(token: string, signal: AbortSignal): Promise<Replay> {
  const replay = await json<Replay>("GET", "/api/table/replay", token, undefined, signal);
  keepUnitNames(replay.steps);
  return replay;
}

export const fetchTableOdds = (token: string, call: Call) =>
  json<Odds>("POST", "/api/table/odds", token, JSON.stringify(call));

export const fetchTableAdvice = (token: string, call: Call) =>
  json<Advice>("POST", "/api/table/advice", token, JSON.stringify(call));

export const fetchTableSheet = async (token: string) =>
  (await request("GET", "/api/table/sheet", token)).blob();

export const beginChances = (token: string) => json<Study>("POST", "/api/table/chances", token);

// For the holder of a study's token

export const fetchStudy = (token: string) => json<Study>("GET", "/api/study", token);

export const stopStudy = (token: string) => request("POST", "/api/study/stop", token);

export const fetchStudyFile = async (token: string, file: "report" | "games") =>
  (await request("GET", `/api/study/${file}`, token)).blob();

// For the host

export const fetchGames = () => json<GameSummary[]>("GET", "/api/games", hostKey.value);

export const createGame = (game: NewGame) =>
  json<GameSummary>("POST", "/api/games", hostKey.value, JSON.stringify(game));

/** With none, a save is seated as it was last played. */
const seatingPath = (seating?: Seating) =>
  seating ? `/${seating.mode}/${seating.side}/${seating.computer}` : "";

export const uploadGame = (save: string, seating?: Seating) =>
  json<GameSummary>("POST", `/api/uploads${seatingPath(seating)}`, hostKey.value, save);

export const seatGame = (id: string, seating?: Seating) =>
  json<GameSummary>("POST", `/api/games/${part(id)}/seating${seatingPath(seating)}`, hostKey.value);

export const fetchInvitation = (id: string, role: Role) =>
  json<Invitation>("POST", `/api/games/${part(id)}/invitations/${role}`, hostKey.value);

/** The save's text. While the game is on, both logs announce it. */
export const fetchBackup = async (id: string) =>
  (await request("POST", `/api/games/${part(id)}/backup`, hostKey.value)).text();

export async function deleteGame(id: string): Promise<void> {
  await request("DELETE", `/api/games/${part(id)}`, hostKey.value);
}

export const fetchStudies = () => json<StudySummary[]>("GET", "/api/studies", hostKey.value);

export const beginStudy = (study: NewStudy) =>
  json<Study>("POST", "/api/studies", hostKey.value, JSON.stringify(study));

export const fetchSettings = (draft: Draft) =>
  json<Setting[]>("POST", "/api/studies/settings", hostKey.value, JSON.stringify(draft));

export const openNotableGame = (token: string, name: string) =>
  json<GameSummary>("POST", "/api/studies/replays", hostKey.value, JSON.stringify({ token, name }));
