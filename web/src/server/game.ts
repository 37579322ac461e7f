import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { type Collapse, collapsesBetween } from "../map/collapse";
import type {
  Act,
  LogEntry,
  Mark,
  PerSide,
  Progress,
  Questions,
  Standing,
  Status,
  Step,
  Table,
  Update,
} from "../protocol/generated";
import { messageOf } from "../text/words";
import { type Ask, Connection, Refused } from "./connection";
import { type Roster, rosterAfter } from "./steps";

const unheard: Status = {
  revision: "",
  side: null,
  waitingFor: null,
  secretsOf: null,
  prompt: null,
  wanted: null,
  canUndo: false,
  ownDice: [false, false],
  present: [false, false],
  thinking: null,
};
const noStanding: Standing = { text: "", lost: 0, limit: 1 };

/** A game as one link sees it, kept up to date. Screens are shown only once it `isReady`. */
export class Game {
  readonly units = signal<Roster>(new Map());
  readonly marks = signal<readonly Mark[]>([]);
  readonly notes = signal<readonly string[]>([]);
  /** The walls that have fallen in this page's sight, until the turn after they were shown. */
  readonly collapses = signal<readonly Collapse[]>([]);
  readonly log = signal<readonly LogEntry[]>([]);
  /** How many entries come before those of `log`, and have yet to be fetched. */
  readonly earlier = signal(0);
  readonly progress = signal<Progress>({
    turn: 0,
    phase: "",
    acting: 0,
    over: false,
    winner: null,
    isConceded: false,
  });
  readonly standing = signal<PerSide<Standing>>([noStanding, noStanding]);
  /** Changes only once every step has been shown. */
  readonly status = signal(unheard);
  /** It goes up with the status, unless the other side has only acted while this one still may. */
  readonly decision = signal(0);
  /** That of the latest status, since the computer thinks on while its last moves are shown. */
  readonly thinking = signal<number | null>(null);
  readonly lastStep = signal<Step | null>(null);
  readonly isReady = signal(false);
  readonly isAnimating = signal(false);
  /** Why the last act was refused. */
  readonly error = signal<string | null>(null);
  readonly isConnected: ReadonlySignal<boolean>;
  readonly isGone: ReadonlySignal<boolean>;
  readonly complaint: ReadonlySignal<string | null>;
  readonly obstacle: ReadonlySignal<string | null>;

  /** The milliseconds to dwell on a step once it is applied. A fresh view is never paced. */
  pace: (step: Step) => number = () => 0;

  private readonly connection: Connection;
  private queue: Step[] = [];
  private nextStatus = unheard;
  private nextDecision = 0;
  private dwelling: number | undefined;
  /** Whether the game has stopped for a decision since the last collapse. */
  private hasRested = true;

  constructor(
    readonly table: Table,
    readonly token: string,
  ) {
    this.connection = new Connection(token, (update) => this.receive(update));
    this.isConnected = this.connection.isOpen;
    this.isGone = this.connection.isGone;
    this.complaint = this.connection.complaint;
    this.obstacle = this.connection.obstacle;
  }

  /** Whether it was accepted. If not, `error` says why, unless it was merely a repeat. */
  async act(act: Act): Promise<boolean> {
    this.error.value = null;
    const decision = this.decision.peek();
    for (let { revision } = this.status.peek(); ; revision = this.nextStatus.revision) {
      try {
        await this.connection.act({ ...act, revision });
        return true;
      } catch (error) {
        const isStale = error instanceof Refused && error.isStale;
        if (!isStale) this.error.value = messageOf(error);
        // An act that merely crossed with one of the other side's is sent again.
        const hasCrossed = decision === this.nextDecision && revision !== this.nextStatus.revision;
        if (!isStale || !hasCrossed) return false;
      }
    }
  }

  /** Ahead of the status that is shown, while steps are played back. */
  latestRevision(): string {
    return this.nextStatus.revision;
  }

  /** Rejects if the question is refused or the connection is down. */
  ask<Type extends keyof Questions>(type: Type, ask: Ask<Type>) {
    return this.connection.ask(type, ask);
  }

  /** Fetches earlier entries until the log has so many, or all. */
  async lengthenLog(length: number): Promise<void> {
    while (this.earlier.peek() > 0 && this.log.peek().length < length) {
      const first = this.log.peek()[0];
      const entries = await this.ask("log", { before: this.earlier.peek() });
      // A fresh update, or another call, has got there first.
      if (this.log.peek()[0] !== first) continue;
      batch(() => {
        this.log.value = [...entries, ...this.log.peek()];
        this.earlier.value -= entries.length;
      });
    }
  }

  /** Applies every waiting step at once. */
  skip(): void {
    this.advance(() => 0);
  }

  close(): void {
    clearTimeout(this.dwelling);
    this.connection.close();
  }

  private receive(update: Update): void {
    if (!this.leavesDecision(update)) this.nextDecision++;
    this.nextStatus = update.status;
    this.thinking.value = update.status.thinking;
    if (update.isFresh) {
      batch(() => {
        this.units.value = new Map();
        this.log.value = [];
        this.earlier.value = update.steps[0]?.earlier ?? 0;
        const complaint = this.isReady.peek() ? this.complaint.peek() : null;
        this.error.value = complaint && `The game is back at its last saved step: ${complaint}`;
        this.queue = update.steps.map((step) => ({ marks: [], notes: [], ...step }));
        this.skip();
        this.isReady.value = true;
      });
      return;
    }
    this.queue.push(...update.steps);
    if (this.dwelling === undefined) this.advance(this.pace);
  }

  /** Whether this link was being asked something, and still is, with nothing done on its part. */
  private leavesDecision({ isFresh, steps, status }: Update): boolean {
    const { turn, phase } = this.queue.at(-1)?.progress ?? this.progress.peek();
    const isOthers = ({ side, progress }: Step) =>
      side !== status.side && progress.turn === turn && progress.phase === phase;
    const isSeat = this.table.role !== "both" && this.table.mode !== "umpire";
    const isAsked = this.nextStatus.prompt !== null && status.prompt !== null;
    return isSeat && isAsked && !isFresh && steps.every(isOthers);
  }

  private advance(pace: Game["pace"]): void {
    clearTimeout(this.dwelling);
    this.dwelling = undefined;
    batch(() => {
      for (let step = this.queue.shift(); step; step = this.queue.shift()) {
        this.apply(step);
        const dwell = pace(step);
        if (dwell <= 0) continue;
        this.dwelling = window.setTimeout(() => this.advance(this.pace), dwell);
        this.isAnimating.value = true;
        return;
      }
      this.isAnimating.value = false;
      this.status.value = this.nextStatus;
      this.decision.value = this.nextDecision;
      this.hasRested ||= this.nextStatus.prompt !== null || this.nextStatus.side === null;
    });
  }

  private apply(step: Step): void {
    this.units.value = rosterAfter(this.units.peek(), [step]);
    if (this.isReady.peek()) this.noteCollapses(step);
    if (step.marks) this.marks.value = step.marks;
    if (step.notes) this.notes.value = step.notes;
    if (step.events.length > 0) this.log.value = this.log.peek().concat(step.events);
    this.progress.value = step.progress;
    this.standing.value = step.standing;
    this.lastStep.value = step;
  }

  private noteCollapses({ marks, progress }: Step): void {
    const fresh = collapsesBetween(this.marks.peek(), marks ?? [], this.units.peek());
    // Turns that are played back together must not push the news out before it is read.
    const isStale = progress.turn !== this.progress.peek().turn && this.hasRested;
    if (fresh.length === 0 && !isStale) return;
    this.collapses.value = [...(this.hasRested ? [] : this.collapses.peek()), ...fresh];
    this.hasRested = false;
  }
}
