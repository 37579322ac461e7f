import { expose } from "comlink";
import type { Asked, Socket } from "../app/edition";
import type { Incoming } from "../protocol/generated";
import { browser } from "../server/browser";
import type { Database } from "./database";
import { startErrand } from "./errand";
import { type Answer, type FromEngine, failure, type Start, type ToEngine } from "./messages";
import EngineWorker from "./worker/main?worker&inline";

/** The page's end of one worker that runs the engine. If that fails, the page makes another. */
export class EngineLink {
  hasFailed = false;

  private readonly worker = new EngineWorker();
  private readonly started: Promise<unknown>;
  private readonly requests = new Map<number, (answer: Answer) => void>();
  private readonly sockets = new Map<number, Socket>();
  /** How to stop each. */
  private readonly errands = new Map<number, () => void>();
  private nextId = 1;

  constructor(bytes: Promise<ArrayBuffer>, database: Database) {
    this.worker.onerror = (event) => {
      event.preventDefault();
      // A worker that could not start gives no message.
      this.fail(event.message ?? "");
    };
    this.started = bytes.then(
      (wasm) => {
        this.worker.onmessage = ({ data }) => this.receive(data, wasm);
        const { port1, port2 } = new MessageChannel();
        expose(database, port1);
        this.worker.postMessage({ type: "engine", wasm, database: port2 } satisfies Start, [port2]);
      },
      (error: Error) => this.fail(error.message),
    );
  }

  async fetch({ method, path, key, body: given = "", signal }: Asked): Promise<Response> {
    const body = typeof given === "string" ? given : await given.arrayBuffer();
    const id = this.nextId++;
    const answer = await new Promise<Answer>((resolve, reject) => {
      this.requests.set(id, resolve);
      signal?.addEventListener("abort", reject);
      this.post({
        type: "request",
        id,
        request: { method, path, bearer: key ?? "", browser, body },
      });
    }).finally(() => this.requests.delete(id));
    const headers = { "Content-Type": answer.type, "Answered-By": "Astragal" };
    return new Response(answer.body, { status: answer.status, headers });
  }

  openSocket(token: string): Socket {
    const id = this.nextId++;
    const socket: Socket = {
      readyState: WebSocket.OPEN,
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (text) => this.post({ type: "message", id, text }),
      close: () => this.sockets.delete(id) && this.post({ type: "close", id }),
    };
    this.sockets.set(id, socket);
    this.post({ type: "open", id, token, browser });
    return socket;
  }

  /** Has the engine catch up with other tabs. */
  refresh(): void {
    this.post({ type: "refresh" });
  }

  private post(message: ToEngine): void {
    this.started.then(() => this.worker.postMessage(message));
  }

  private receive(message: FromEngine, wasm: ArrayBuffer): void {
    switch (message.type) {
      case "answer":
        this.requests.get(message.id)?.(message.answer);
        break;
      case "message":
        this.sockets
          .get(message.id)
          ?.onmessage?.(new MessageEvent("message", { data: message.text }));
        break;
      case "close":
        this.sockets.get(message.id)?.onclose?.(new CloseEvent("close"));
        break;
      case "errand":
        this.runErrand(message.id, message.brief, wasm);
        break;
      case "stop":
        this.errands.get(message.id)?.();
    }
  }

  private runErrand(id: number, brief: string, wasm: ArrayBuffer): void {
    const stop = startErrand(wasm, brief, (report) => {
      if (report.type === "done") this.errands.delete(id);
      this.post({ type: "report", id, report });
    });
    this.errands.set(id, stop);
  }

  private fail(why: string): void {
    this.hasFailed = true;
    this.worker.terminate();
    const error = `Astragal’s engine has stopped. What was stored is safe. ${why}`;
    for (const resolve of this.requests.values()) resolve(failure(500, error));
    for (const stop of this.errands.values()) stop();
    // A socket that closed with no reason would be sent the fatal command again, without end.
    const data = JSON.stringify({
      type: "refusal",
      id: null,
      error,
      isStale: false,
    } satisfies Incoming);
    for (const socket of this.sockets.values()) {
      socket.onmessage?.(new MessageEvent("message", { data }));
      socket.onclose?.(new CloseEvent("close"));
    }
  }
}
