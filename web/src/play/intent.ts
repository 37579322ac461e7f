import type { Figure } from "../components/numbers";
import type { Handle, Order, Point, Preview, Stance } from "../protocol/generated";
import type { Game } from "../server/game";
import { messageOf } from "../text/words";

/** An order with the parts that the player has filled in so far. */
export interface Intent {
  order: Order;
  target?: Handle;
  stance?: Stance;
  point?: Point;
  /** Where on the target the player pointed, for an order that goes to one part of it. */
  part?: Point;
  inches?: number;
  /** Lengths to fall back on, if `inches` is refused. */
  ranges?: number[];
  number?: Figure;
  /** For a hint, the computer's plan of which this order is a part. */
  purpose?: string[];
}

/** A command that comes whole, such as an answer to a question. Its order has no verb. */
export function wholeIntent(command: string, title: string, help: string): Intent {
  return {
    order: {
      verb: "",
      title,
      help,
      needs: "nothing",
      command,
      area: null,
      targets: [],
      takesFriends: false,
      number: null,
      refusal: null,
    },
  };
}

/** A move for which the server offers no order, and so can give no reason. */
export function barredMove(refusal: string, help = ""): Intent {
  return { order: { ...wholeIntent("", "move", help).order, refusal } };
}

/** Whether its button waits for the player to point at something. */
export const isArmed = ({ needs }: Order) => ["place", "target", "point"].includes(needs);

/** Whether its number is that of a part of its target, such as a spot of wall. */
export const isForPart = ({ needs, number }: Order) => needs === "target" && number !== null;

export const isSameChoice = (a: Intent, b: Intent) =>
  a.order.command === b.order.command && a.target === b.target;

/** With the `inches` that its command has, which may be fewer than were wished. */
export type Outlook = Preview & { inches?: number };

/** A march that is too long is cut to the longest of its ranges that the server allows. */
export async function outlookOf(game: Game, intent: Intent): Promise<Outlook> {
  const { inches, ranges = [] } = intent;
  const wished = await previewOf(game, intent);
  if (wished.command || inches === undefined) return { ...wished, inches };
  for (const range of ranges.filter((each) => each < inches).sort((a, b) => b - a)) {
    const shorter = await previewOf(game, { ...intent, inches: range });
    if (shorter.command) return { ...shorter, refusal: wished.refusal, inches: range };
  }
  return wished;
}

async function previewOf(game: Game, intent: Intent): Promise<Preview> {
  const { order, stance, target, point, part, inches, number } = intent;
  // An order that lacks its target, place or point has nothing to show yet.
  const isUnfinished = isArmed(order) && !(stance ?? target ?? point);
  if (isUnfinished || (order.refusal && !target)) return unavailable(order.refusal);
  try {
    if (stance) return await game.ask("drag", { command: order.command, ...stance });
    const words = [order.command, target, point?.join(" "), inches, number].filter(
      (word) => word !== undefined,
    );
    return await game.ask("preview", { command: words.join(" "), at: part });
  } catch (error) {
    return unavailable(messageOf(error));
  }
}

function unavailable(refusal: string | null): Preview {
  return {
    command: null,
    refusal,
    stance: null,
    moved: null,
    marks: [],
    forecasts: [],
    sequel: null,
  };
}
