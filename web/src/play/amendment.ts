import { signal } from "@preact/signals";
import { readRecord, stored, tryToForget, tryToStore } from "../app/storage";
import type { Act, Handle } from "../protocol/generated";
import type { Game } from "../server/game";

const format = 1;

/**
 * A unit moves only once, so to adjust a move is to take it back and give another. If no other is
 * given, the first is given again. The browser keeps it meanwhile, in case the page is closed.
 */
export class Amendment {
  /** The unit just moved, until anything else happens. */
  readonly unit = signal<Handle | null>(null);
  /** Whether its move is taken back, with none yet in its place. */
  isOpen = false;
  /** Resolves once the server has caught up with `open` and `close`. */
  settled: Promise<void> = Promise.resolve();
  private move: { unit: Handle; command: string } | null = null;

  private readonly key: string;

  constructor(
    private readonly game: Game,
    private readonly send: (act: Act) => Promise<boolean>,
  ) {
    this.key = `adjusting.${game.table.id}.${game.table.role}`;
  }

  /** Puts back a move that a closed page left taken back, unless the game has gone on. */
  resume() {
    const { command, revision } = readRecord(stored(this.key) ?? "", format) ?? {};
    tryToForget(this.key);
    if (typeof command === "string" && revision === this.game.latestRevision())
      this.next(async () => void (await this.send({ type: "command", command })));
  }

  offer(unit: Handle, command: string) {
    this.move = { unit, command };
    this.unit.value = unit;
  }

  open() {
    const move = this.move;
    if (!move || this.isOpen) return this.settled;
    this.isOpen = true;
    return this.next(async () => {
      if (!(await this.send({ type: "undo" }))) return this.forget();
      const revision = this.game.latestRevision();
      tryToStore(this.key, JSON.stringify({ format, command: move.command, revision }));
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
    tryToForget(this.key);
  }

  private next(work: () => Promise<void>) {
    this.settled = this.settled.then(work);
    return this.settled;
  }
}
