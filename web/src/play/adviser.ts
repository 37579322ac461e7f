import { signal } from "@preact/signals";
import type { Hint } from "../protocol/generated";
import { Refused } from "../server/connection";
import type { Game } from "../server/game";
import { messageOf } from "../text/words";

/** Asks for one hint at a time. */
export class Adviser {
  readonly isWorking = signal(false);

  constructor(private readonly game: Game) {}

  /** Null if there is none for the decision that was in hand. The game's `error` has any cause. */
  async ask(): Promise<Hint | null> {
    if (this.isWorking.peek()) return null;
    this.isWorking.value = true;
    this.game.error.value = null;
    try {
      return await this.askAbout(this.game.decision.peek());
    } finally {
      this.isWorking.value = false;
    }
  }

  private async askAbout(decision: number): Promise<Hint | null> {
    const { game } = this;
    const { revision } = game.status.peek();
    const isWanted = () => decision === game.decision.peek() && !game.isAnimating.peek();
    try {
      const hint = await game.ask("hint", {});
      return isWanted() ? hint : null;
    } catch (error) {
      if (!isWanted()) return null;
      // Where both sides write at once, it may merely have crossed with the other's orders.
      const hasCrossed = error instanceof Refused && error.isStale;
      if (hasCrossed && revision !== game.status.peek().revision) return this.askAbout(decision);
      game.error.value = messageOf(error);
      return null;
    }
  }
}
