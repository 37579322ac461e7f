import { signal } from "@preact/signals";
import type { Game } from "../server/game";
import { type Intent, isForPart, isSameChoice, type Outlook, outlookOf } from "./intent";

/** A plan lasts while the pointer is over something, while it drags, or until it is settled. */
export type Hold = "hovered" | "dragged" | "pinned";

export interface Plan {
  intent: Intent;
  hold: Hold;
  /** Until `isAnswered`, that of a moment ago, so that a ghost does not flicker. */
  preview: Outlook | null;
  isAnswered: boolean;
}

/** The number of the part of its target that it goes to, if its command gives one. */
export const partOf = ({ intent, preview }: Plan) =>
  isForPart(intent.order) ? preview?.command?.split(" ")[3] : undefined;

/** The order being thought about, and what the server says would come of it. */
export class Planner {
  readonly plan = signal<Plan | null>(null);
  private asking: Promise<void> | null = null;

  constructor(private readonly game: Game) {}

  propose(intent: Intent, hold: Hold) {
    const old = this.plan.peek();
    if (old && JSON.stringify(old.intent) === JSON.stringify(intent)) {
      if (old.hold !== hold) this.plan.value = { ...old, hold };
      return;
    }
    const preview = old && isSameChoice(old.intent, intent) ? old.preview : null;
    this.plan.value = { intent, hold, preview, isAnswered: false };
    this.asking ??= this.askUntilAnswered();
  }

  /** A passing look, which never displaces a plan that the player has made. */
  glance(intent: Intent | null) {
    if ((this.plan.peek()?.hold ?? "hovered") !== "hovered") return;
    if (intent) this.propose(intent, "hovered");
    else this.clear();
  }

  pin() {
    const plan = this.plan.peek();
    if (plan) this.propose(plan.intent, "pinned");
  }

  clear() {
    this.plan.value = null;
  }

  async answered(): Promise<Plan | null> {
    await this.asking;
    return this.plan.peek();
  }

  /** One question is in flight at a time, and only the latest wish is asked next. */
  private async askUntilAnswered() {
    for (let plan = this.plan.peek(); plan && !plan.isAnswered; plan = this.plan.peek()) {
      const preview = await outlookOf(this.game, plan.intent);
      const now = this.plan.peek();
      if (now && isSameChoice(now.intent, plan.intent)) {
        this.plan.value = { ...now, preview, isAnswered: now.intent === plan.intent };
      }
    }
    this.asking = null;
  }
}
