import { computed, signal } from "@preact/signals";
import type { Camera } from "../map/camera";
import { type Scene, stageOf } from "../map/Happenings";
import { prefersStillness } from "../map/motion";
import type { Step } from "../protocol/generated";
import type { Game } from "../server/game";

/** Milliseconds: long enough to see a move, and to read a roll. */
const dwell = { move: 420, eachRoll: 450, most: 2400, mostForATurn: 900, hurried: 220 };

/**
 * How to show what comes of an act. An order that the player has just seen as a ghost is instant,
 * and the many turns that may follow a wait are hurried.
 */
export type Tempo = "instant" | "measured" | "hurried";

/** Paces the steps that the player did not give, and keeps what they did on the map. */
export class Director {
  /** The units as they were before the step being dwelt on, and at the player's last act. */
  private readonly beforeStep;
  private readonly beforeAct;
  private shown;
  private isInstant = false;
  private isHurried = false;

  /** While steps are paced, the one in hand. Afterwards, all that came of the player's last act. */
  readonly scene = computed<Scene>(() => {
    const { isAnimating, table, units, lastStep } = this.game;
    const isStepwise = isAnimating.value || table.role === "spectator";
    const before = isStepwise ? this.beforeStep : this.beforeAct;
    return { before: before.value, after: units.value, step: lastStep.value };
  });

  constructor(
    private readonly game: Game,
    private readonly camera: Camera,
  ) {
    this.shown = game.units.peek();
    this.beforeStep = signal(this.shown);
    this.beforeAct = signal(this.shown);
  }

  /** Returns how to stop. */
  follow(): () => void {
    this.game.pace = (step) => this.pace(step);
    // Skipped steps and fresh views are not paced.
    return this.game.units.subscribe((units) => {
      this.shown = units;
    });
  }

  async stage<T>(tempo: Tempo, act: () => Promise<T>): Promise<T> {
    this.clear();
    this.isInstant = tempo === "instant";
    this.isHurried = tempo === "hurried";
    try {
      return await act();
    } finally {
      this.isInstant = false;
    }
  }

  clear() {
    this.beforeAct.value = this.game.units.peek();
  }

  private pace(step: Step): number {
    const { game } = this;
    this.beforeStep.value = this.shown;
    this.shown = game.units.peek();
    const isOwn = this.isInstant && step.side === game.status.peek().side;
    if (isOwn || prefersStillness() || document.hidden) return 0;
    const rolls = step.events.filter(({ dice }) => dice).length;
    if (step.units.length === 0 && rolls === 0) return 0;
    if (this.isHurried) return dwell.hurried;
    this.camera.reveal(stageOf(step, this.shown));
    // With secret orders a step is a whole turn, and its many rolls are for the log.
    const most = game.table.hasSecrets ? dwell.mostForATurn : dwell.most;
    return Math.min(dwell.move + rolls * dwell.eachRoll, most);
  }
}
