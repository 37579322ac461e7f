const quiet = { whenIdle: 10_000, whenAwaiting: 1000 };
const patience = { least: 4000, most: 32_000 };

/** Finds out that a socket has died, which a browser may never say. */
export class Heartbeat {
  private timer: number | undefined;
  private patience = patience.least;

  constructor(
    private readonly ping: () => void,
    private readonly onSilence: () => void,
  ) {}

  /** Pings after a spell of quiet, which is short if a reply is awaited. */
  rest(isAwaiting: boolean): void {
    this.after(isAwaiting ? quiet.whenAwaiting : quiet.whenIdle, () => this.check());
  }

  check(): void {
    this.expect();
    this.ping();
  }

  /** Gives up on the socket unless `rest` is called soon. */
  expect(): void {
    this.after(this.patience, () => {
      // On a slow line, a large update may merely have been in the way.
      this.patience = Math.min(2 * this.patience, patience.most);
      this.onSilence();
    });
  }

  /** The line is quick enough. */
  reassure(): void {
    this.patience = patience.least;
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private after(wait: number, then: () => void): void {
    this.stop();
    this.timer = window.setTimeout(then, wait);
  }
}
