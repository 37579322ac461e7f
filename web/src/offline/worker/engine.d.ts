// The engine in WebAssembly, as src/offline/bindings.cpp gives it.

import type { Answer, Request } from "../messages";
import type { Files } from "./files";

/** It holds memory in WebAssembly until it is deleted. */
interface Handle {
  delete(): void;
}

export interface Channel extends Handle {
  receive(message: string): void;
  close(): void;
}

export interface Errand extends Handle {
  brief(): string;
  /** False if it is to be dropped. */
  begin(): boolean;
  /** False if it is to stop. */
  watch(games: number): boolean;
  finish(answer: Answer): void;
}

export interface Listener {
  send(message: string): void;
  close(): void;
}

export interface Engine {
  handle(request: Request, respond: (answer: Answer) => void): void;
  connect(token: string, browser: string, listener: Listener): Channel | null;
  saveForLink(token: string): string | null;
  /** Those that it may read, besides bookings. */
  filesFor(request: Request): string[];
  noticeChanges(names: string[], why: string): void;
  unloadIdleGames(): void;
  /** Runs the games' jobs until none is left. */
  settle(): void;
  /** Runs one job of any other kind. False if there was none. */
  work(): boolean;
}

export interface Reporter {
  played(games: number): void;
  wantsInterim(): boolean;
  /** What the errand would answer if it were stopped now. */
  interim(answer: Answer): void;
}

export interface Module {
  Engine: new (files: Files, sendErrand: (queue: number, errand: Errand) => void) => Engine;
  runErrand(brief: string, reporter: Reporter): Answer;
}

export default function load(options: { wasm: ArrayBuffer }): Promise<Module>;
