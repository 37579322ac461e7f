import type { Order, Preview } from "../protocol/messages";
import type { Handle, Stance } from "../protocol/table";
import type { Game } from "../server/game";

/** An order with the parts that the player has filled in so far. */
export interface Intent {
  order: Order;
  target?: Handle;
  stance?: Stance;
  inches?: number;
  number?: number;
}

/** A command that comes whole, such as an answer to a question. */
export function wholeIntent(command: string, title: string, help: string): Intent {
  return {
    order: {
      verb: "",
      title,
      help,
      needs: "nothing",
      command,
      targets: [],
      number: null,
      refusal: null,
    },
  };
}

export const isSameChoice = (a: Intent, b: Intent) =>
  a.order.command === b.order.command && a.target === b.target;

export async function previewOf(game: Game, intent: Intent): Promise<Preview> {
  const { order, stance, target, inches, number } = intent;
  // An order that lacks its target or place has nothing to show yet.
  const isUnfinished = order.needs === "place" ? !stance : order.needs === "target" && !target;
  if (isUnfinished || (order.refusal && !target)) return unavailable(order.refusal);
  try {
    if (stance) return await game.ask("drag", { command: order.command, ...stance });
    const words = [order.command, target, inches, number].filter((word) => word !== undefined);
    return await game.ask("preview", { command: words.join(" ") });
  } catch (error) {
    return unavailable(error instanceof Error ? error.message : String(error));
  }
}

function unavailable(refusal: string | null): Preview {
  return { command: null, refusal, stance: null, moved: null, forecasts: [] };
}
