import { edition } from "#edition";
import type { Failure, Routes } from "../protocol/generated";

export class ApiError extends Error {
  /** The status is 0 when the server did not answer. */
  constructor(
    readonly failure: Failure,
    readonly status: number,
  ) {
    super(failure.error);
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
  throw new ApiError({ error: "Astragal is not answering. Is it still running?" }, 0);
}

/** A proxy or tunnel answers by itself when it cannot reach the server, and with any status. */
function answeredByAnother({ status }: Response): never {
  if (status === 413)
    throw new ApiError({ error: "That is too large for a proxy on the way." }, status);
  const error = `Astragal is not answering. A proxy on the way gave status ${status}.`;
  throw new ApiError({ error }, 0);
}

interface Options {
  /** The host's key, or a link's or study's token. */
  key?: string | null;
  signal?: AbortSignal;
}

/** The words stand for a route's stars. A body that is text or a file is sent as it is. */
type Parts = Options & { words?: string[]; body?: unknown };

async function request(route: string, { key, signal, words = [], body }: Parts) {
  const [method = "", pattern = ""] = route.split(" ");
  const left = [...words];
  const path = pattern.replaceAll("*", () => asWord(left.shift() ?? ""));
  const sent = typeof body === "string" || body instanceof Blob ? body : JSON.stringify(body);
  const response = await edition.fetch({ method, path, key, body: sent, signal }).catch(unanswered);
  if (response.headers.get("Answered-By") !== "Astragal") answeredByAnother(response);
  if (response.ok) return response;
  throw new ApiError(await response.json().catch(unanswered), response.status);
}

/** The server takes a path as it comes, and a name such as "search:2" has a colon. */
export const asWord = (text: string) => encodeURIComponent(text).replaceAll("%3A", ":");

type DocumentRoute = {
  [Route in keyof Routes]: Routes[Route]["reply"] extends Blob ? Route : never;
}[keyof Routes];

/** Asks a route that answers in JSON. */
export async function call<Route extends Exclude<keyof Routes, DocumentRoute>>(
  route: Route,
  parts: Routes[Route]["request"] & Options,
): Promise<Routes[Route]["reply"]> {
  return (await request(route, parts)).json().catch(unanswered);
}

/** Asks a route that answers with a page, a spreadsheet or a save. */
export async function fetchDocument<Route extends DocumentRoute>(
  route: Route,
  parts: Routes[Route]["request"] & Options,
): Promise<Blob> {
  return (await request(route, parts)).blob();
}
