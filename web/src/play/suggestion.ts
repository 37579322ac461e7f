import type { Placed } from "../map/geometry";
import type { Order, Prompt } from "../protocol/generated";
import { labelled } from "../text/words";
import { type Intent, wholeIntent } from "./intent";

const title = "Hint";

/** The computer's command as a plan. `orders` are those of its units, and `named` all that it names. */
export function suggestedIntent(
  command: string,
  prompt: Prompt | null,
  orders: Order[],
  named: Placed[],
): Intent {
  const help = describe(command, prompt, named);
  const order = orders.find((each) => command.startsWith(`${each.command} `));
  const [first, second, facing] = command.split(" ").slice(2).map(Number);
  if (!order || first === undefined) return wholeIntent(command, title, help);
  // In parts, so that it has a ghost even where dice come first.
  const start = wholeIntent(order.command, title, help);
  if (order.needs === "distance") return { ...start, inches: first };
  if (order.needs === "place" && second !== undefined && facing !== undefined) {
    return { ...start, stance: { at: [first, second], facing } };
  }
  return wholeIntent(command, title, help);
}

/** "charge P6 S2" as "P6 (Lancers): charge S2 (Chariots)". The map shows its places, and the card its inches. */
function describe(command: string, prompt: Prompt | null, named: Placed[]): string {
  if (command === prompt?.ending) return "end the phase";
  const [verb = "", who, ...rest] = command.split(" ");
  if (!who) return labelled(verb);
  // What is bought is named where a unit would be, and its count comes after.
  if (named.length === 0) return `${verb} ${labelled(who).toLowerCase()}: ${rest.join(" ")}`;
  const name = (word: string) => {
    const unit = named.find(({ handle }) => handle === word);
    return unit ? `${word} (${unit.name})` : word.replaceAll(",", ", ");
  };
  const words = rest.filter((word) => prompt?.gamble || Number.isNaN(Number(word))).map(name);
  return `${name(who)}: ${[labelled(verb).toLowerCase(), ...words].join(" ")}`;
}
