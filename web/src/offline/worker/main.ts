// A worker is either the engine, for as long as the page is open, or does one errand and ends.

import { wrap } from "comlink";
import load from "#engine";
import type { Database } from "../database";
import type { FromEngine, Report, Start, ToEngine } from "../messages";
import { Host } from "./host";
import { reporterTo } from "./reporter";

const post = (message: FromEngine | Report) => postMessage(message);

async function runErrand(wasm: ArrayBuffer, brief: string) {
  const answer = (await load({ wasm })).runErrand(brief, reporterTo(post));
  post({ type: "done", answer });
}

function runEngine(wasm: ArrayBuffer, database: Database) {
  const starting = load({ wasm }).then((module) => new Host(module, database, post));
  self.onmessage = ({ data }: MessageEvent<ToEngine>) =>
    starting.then((host) => host.receive(data));
}

self.onmessage = ({ data }: MessageEvent<Start>) =>
  data.type === "engine"
    ? runEngine(data.wasm, wrap<Database>(data.database))
    : runErrand(data.wasm, data.brief);

// The page hears of a failure only as an error event.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  reportError(event.reason);
};
