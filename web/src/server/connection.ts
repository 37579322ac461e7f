import { signal } from "@preact/signals";
import { edition } from "#edition";
import type { Socket } from "../app/edition";
import { keepUnitNames } from "../app/wordedLengths";
import type {
  Act,
  Incoming,
  Numbered,
  Ping,
  Questions,
  Refusal,
  Revised,
  Update,
} from "../protocol/generated";
import { knock } from "./api";
import { type ApiError, isUnknownKey } from "./call";
import { Heartbeat } from "./heartbeat";

export class Refused extends Error {
  constructor(
    message: string,
    readonly isStale = false,
  ) {
    super(message);
  }
}

/** It is sent again on each new socket until it is answered. Its revision keeps an act to once. */
interface Request {
  text: string;
  isAct: boolean;
  /** What to say if the game has moved on during an outage. */
  ifOvertaken?: string;
  /** It is given the `answer` of the Reply, as that was parsed. */
  resolve(answer: unknown): void;
  reject(why: Error): void;
}

/** A question's own fields. */
export type Ask<Type extends keyof Questions> = Omit<Questions[Type]["ask"], "type">;

const shortestPause = 250;
const longestPause = 4000;

const serverWords = {
  down: "The connection is down. It will come back by itself.",
  behind: "The connection is down, and your last order is still waiting to be sent.",
  unsent: "The game moved on while the connection was down, so that was not done.",
  inDoubt:
    "The connection dropped as that was sent, and the game has moved on. " +
    "The log shows whether it was done.",
};

/** With no server, a socket is closed only so that the game is read again from storage. */
const appWords: typeof serverWords = {
  down: "The game is being opened again. Try once more in a moment.",
  behind: "The game is being opened again, and your last order is still waiting.",
  unsent: "Another tab moved the game on, so that was not done.",
  inDoubt:
    "Another tab gave a command at the same moment, and the game has moved on. " +
    "The log shows whether yours was done.",
};

const words = edition.hasServer ? serverWords : appWords;

const noSocket =
  "Astragal answers, but the WebSocket that a game needs does not get through. " +
  "A proxy or tunnel on the way must pass on the Upgrade and Connection headers.";

/** A link's WebSocket, which pairs replies with requests and reopens itself. */
export class Connection {
  readonly isOpen = signal(false);
  /** The server no longer knows the link, so there is no use in trying again. */
  readonly isGone = signal(false);
  /** Why the server closed the socket, such as a full disk. It lasts until the next update. */
  readonly complaint = signal<string | null>(null);
  /** Why no socket opens, though the server answers. */
  readonly obstacle = signal<string | null>(null);

  private socket: Socket | null = null;
  private readonly waiting = new Map<number, Request>();
  private nextId = 1;
  private pause = shortestPause;
  private reopening: number | undefined;
  /** The knocks running that were let in, with no socket opening in between. */
  private knocksLetIn = 0;
  private readonly life = new AbortController();
  /** A worker that is silent is only busy. */
  private readonly heartbeat = edition.hasServer
    ? new Heartbeat(
        () => this.ping(),
        () => this.recover(),
      )
    : null;

  constructor(
    private readonly token: string,
    private readonly onUpdate: (update: Update) => void,
  ) {
    const { signal } = this.life;
    addEventListener("online", () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    this.open();
  }

  /** One act may wait for the connection to come back. */
  act(act: Act & Revised): Promise<null> {
    if (this.isOpen.peek()) return this.request(act, { isAct: true });
    if (this.complaint.peek()) return Promise.reject(new Refused(words.down));
    const isBehind = [...this.waiting.values()].some((each) => each.isAct);
    if (isBehind) return Promise.reject(new Refused(words.behind));
    return this.request(act, { isAct: true, ifOvertaken: words.unsent });
  }

  ask<Type extends keyof Questions>(
    type: Type,
    ask: Ask<Type>,
  ): Promise<Questions[Type]["answer"]> {
    if (!this.isOpen.peek()) return Promise.reject(new Refused(words.down));
    return this.request({ ...ask, type }, { isAct: false });
  }

  close(): void {
    this.life.abort();
    this.abandonSocket();
    this.rejectAll(words.down);
  }

  private request<Answer>(
    message: object,
    how: Pick<Request, "isAct" | "ifOvertaken">,
  ): Promise<Answer> {
    const id = this.nextId++;
    const text = JSON.stringify({ ...message, id } satisfies Numbered);
    if (this.isOpen.peek()) {
      if (this.waiting.size === 0) this.heartbeat?.rest(true);
      this.socket?.send(text);
    }
    return new Promise<Answer>((resolve, reject) =>
      this.waiting.set(id, { text, resolve, reject, ...how }),
    );
  }

  /** Any message will do for an answer, so nothing waits for this one's. */
  private ping(): void {
    const ping: Ping & Numbered = { type: "ping", id: this.nextId++ };
    this.socket?.send(JSON.stringify(ping));
  }

  private wake(): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.heartbeat?.check();
    else this.open();
  }

  private open(): void {
    this.abandonSocket();
    this.socket = edition.openSocket(this.token);
    this.socket.onopen = () => this.heartbeat?.rest(true);
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.recover();
    this.heartbeat?.expect();
  }

  /** A dead socket can take minutes to close, so it is not waited for. */
  private abandonSocket(): void {
    clearTimeout(this.reopening);
    this.heartbeat?.stop();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
    const complaint = this.complaint.peek();
    // What the server has just failed on is not tried again unasked.
    if (complaint) this.rejectAll(complaint);
    for (const request of this.waiting.values()) {
      if (request.isAct && this.isOpen.peek()) request.ifOvertaken = words.inDoubt;
    }
    this.isOpen.value = false;
  }

  private receive(message: Incoming): void {
    this.knocksLetIn = 0;
    this.obstacle.value = null;
    if (message.type === "update") this.takeUpdate(message);
    else if (message.type === "refusal") this.takeRefusal(message);
    else this.take(message.id)?.resolve(message.answer);
    if (this.socket) this.heartbeat?.rest(this.waiting.size > 0);
  }

  private takeUpdate(update: Update): void {
    if (!this.isOpen.peek()) {
      // A fault that lasts would otherwise have the game loaded four times a second.
      if (!this.complaint.peek()) this.pause = shortestPause;
      this.heartbeat?.reassure();
      for (const { text } of this.waiting.values()) this.socket?.send(text);
    }
    keepUnitNames(update.steps);
    this.isOpen.value = true;
    this.onUpdate(update);
    this.complaint.value = null;
  }

  private takeRefusal({ id, error, isStale }: Refusal): void {
    if (id === null) {
      this.complaint.value = error;
      return;
    }
    const request = this.take(id);
    const overtaken = isStale && request?.ifOvertaken;
    request?.reject(overtaken ? new Refused(overtaken) : new Refused(error, isStale));
  }

  private rejectAll(why: string): void {
    for (const request of this.waiting.values()) request.reject(new Refused(why));
    this.waiting.clear();
  }

  private take(id: number): Request | undefined {
    const request = this.waiting.get(id);
    this.waiting.delete(id);
    return request;
  }

  private async recover(): Promise<void> {
    this.abandonSocket();
    await this.findOutWhy();
    // The page may have woken, or been left, meanwhile.
    if (this.socket || this.life.signal.aborted) return;
    clearTimeout(this.reopening);
    const pause = this.pause * (0.75 + Math.random() / 2);
    this.reopening = window.setTimeout(() => this.open(), pause);
    this.pause = Math.min(2 * this.pause, longestPause);
  }

  /** A browser hides why a WebSocket failed, so this asks over HTTP. */
  private async findOutWhy(): Promise<void> {
    const error = await knock(this.token).then(
      () => null,
      (why: ApiError) => why,
    );
    if (isUnknownKey(error)) {
      this.isGone.value = true;
      this.close();
    }
    if (this.isOpen.peek()) return;
    this.knocksLetIn = error ? 0 : this.knocksLetIn + 1;
    // One socket may have failed for an outage that was just ending.
    if (this.knocksLetIn > 1 && edition.hasServer) this.obstacle.value = noSocket;
    else this.obstacle.value = error?.status === 403 ? error.message : null;
  }
}
