import type { ComponentType } from "preact";

/** As much of a WebSocket as a game needs. */
export interface Socket {
  readonly readyState: number;
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent<string>) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(text: string): void;
  close(): void;
}

export interface Asked {
  method: string;
  path: string;
  /** The host's key, or a link's or study's token. */
  key?: string | null;
  body?: string | Blob;
  signal?: AbortSignal;
}

/**
 * All that differs between the pages that `astragal serve` gives and the offline app. The build
 * chooses which of the two is `#edition`.
 */
export interface Edition {
  /** Without one there is no other device, and no network to fail. */
  hasServer: boolean;
  /** Where whoever opens the page is the host. */
  fixedHostKey?: string;
  fetch(asked: Asked): Promise<Response>;
  openSocket(token: string): Socket;
  /** In place of the program's panel of backups: where everything is kept, and how safe it is. */
  Keeping?: ComponentType;
}
