// What the page and its workers say to each other.

/** Only the page can reach its own worker, so this is no secret. */
export const hostKey = "this-device";

export interface Request {
  method: string;
  path: string;
  bearer: string;
  browser: string;
  body: string | ArrayBuffer;
}

export interface Answer {
  status: number;
  type: string;
  body: Uint8Array<ArrayBuffer>;
}

export const failure = (status: number, error: string): Answer => ({
  status,
  type: "application/json",
  body: new TextEncoder().encode(JSON.stringify({ error })),
});

/** A worker's first message, which says what it is for. */
export type Start =
  | { type: "engine"; wasm: ArrayBuffer; database: MessagePort }
  | { type: "errand"; wasm: ArrayBuffer; brief: string };

/** From the worker that does an errand. */
export type Report = Progress | { type: "interim"; answer: Answer };
export type Progress = { type: "played"; games: number } | { type: "done"; answer: Answer };

/** Each `id` is that of a request, a socket or an errand. */
export type ToEngine =
  | { type: "request"; id: number; request: Request }
  | { type: "open"; id: number; token: string; browser: string }
  | { type: "message"; id: number; text: string }
  | { type: "close"; id: number }
  | { type: "report"; id: number; report: Progress }
  | { type: "refresh" };

export type FromEngine =
  | { type: "answer"; id: number; answer: Answer }
  | { type: "message"; id: number; text: string }
  | { type: "close"; id: number }
  | { type: "errand"; id: number; brief: string }
  | { type: "stop"; id: number };
