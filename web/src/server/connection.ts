import { signal } from "@preact/signals";
import { newId, stored, tryToStore } from "../app/storage";
import type { Incoming, Update } from "../protocol/messages";
import { fetchTable, isUnknownKey } from "./api";

export class Refused extends Error {
  constructor(
    message: string,
    readonly isStale = false,
  ) {
    super(message);
  }
}

const shortestPause = 250;
const longestPause = 4000;
const lost = "The connection is down. It will come back by itself.";

/** Lets the server tell a page that comes back from another that opens the same seat. */
const browser = /^\w+$/.exec(stored("browser") ?? "")?.[0] ?? newId();
tryToStore("browser", browser);

/** A link's WebSocket, which pairs replies with requests and reopens itself. */
export class Connection {
  readonly isOpen = signal(false);
  /** The server no longer knows the link, so there is no use in trying again. */
  readonly isGone = signal(false);
  /** Why the server closed the socket, such as a full disk. It lasts until the next update. */
  readonly complaint = signal<string | null>(null);

  private socket: WebSocket | null = null;
  private waiting = new Map<number, { resolve(answer: unknown): void; reject(why: Error): void }>();
  private nextId = 1;
  private pause = shortestPause;
  private isClosed = false;

  constructor(
    private readonly token: string,
    private readonly onUpdate: (update: Update) => void,
  ) {
    this.open();
  }

  send(message: object): Promise<unknown> {
    if (!this.isOpen.peek()) return Promise.reject(new Refused(lost));
    const id = this.nextId++;
    this.socket?.send(JSON.stringify({ ...message, id }));
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  close(): void {
    this.isClosed = true;
    this.socket?.close();
  }

  private open(): void {
    if (this.isClosed) return;
    const address = `${location.origin.replace(/^http/, "ws")}/api/table/socket`;
    this.socket = new WebSocket(address, ["astragal", this.token, `page.${browser}`]);
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.recover();
  }

  private receive(message: Incoming): void {
    if (message.type === "update") {
      // A fault that lasts would otherwise have the game loaded four times a second.
      if (!this.complaint.peek()) this.pause = shortestPause;
      this.isOpen.value = true;
      this.onUpdate(message);
      this.complaint.value = null;
    } else if (message.id === null) {
      if (message.type === "refusal") this.complaint.value = message.error;
    } else {
      const asker = this.waiting.get(message.id);
      this.waiting.delete(message.id);
      if (message.type === "reply") asker?.resolve(message.answer);
      else asker?.reject(new Refused(message.error, message.isStale));
    }
  }

  private async recover(): Promise<void> {
    this.isOpen.value = false;
    const why = this.complaint.peek() ?? lost;
    for (const asker of this.waiting.values()) asker.reject(new Refused(why));
    this.waiting.clear();
    if (this.isClosed) return;
    // A browser hides why a WebSocket failed, so ask over HTTP whether the link still stands.
    this.isGone.value = await fetchTable(this.token).then(() => false, isUnknownKey);
    if (this.isGone.peek()) return;
    setTimeout(() => this.open(), this.pause * (0.75 + Math.random() / 2));
    this.pause = Math.min(2 * this.pause, longestPause);
  }
}
