import { signal } from "@preact/signals";
import type { Act, Handle } from "../protocol/generated";

/**
 * A unit moves only once, so to adjust a move is to take it back and give another. If no other is
 * given, the first is given again.
 */
export class Amendment {
  /** The unit just moved, until anything else happens. */
  readonly unit = signal<Handle | null>(null);
  /** Whether its move is taken back, with none yet in its place. */
  isOpen = false;
  /** Resolves once the server has caught up with `open` and `close`. */
  settled: Promise<void> = Promise.resolve();
  private move: { unit: Handle; command: string } | null = null;

  constructor(private readonly send: (act: Act) => Promise<boolean>) {}

  offer(unit: Handle, command: string) {
    this.move = { unit, command };
    this.unit.value = unit;
  }

  open() {
    const move = this.move;
    if (!move || this.isOpen) return this.settled;
    this.isOpen = true;
    return this.next(async () => {
      if (!(await this.send({ type: "undo" }))) this.forget();
    });
  }

  /** Puts the move back as it was. */
  close() {
    if (!this.isOpen) return this.settled;
    this.isOpen = false;
    return this.next(async () => {
      const move = this.move;
      if (move && (await this.send({ type: "command", command: move.command })))
        this.unit.value = move.unit;
    });
  }

  forget() {
    this.isOpen = false;
    this.move = null;
  }

  private next(work: () => Promise<void>) {
    this.settled = this.settled.then(work);
    return this.settled;
  }
}
