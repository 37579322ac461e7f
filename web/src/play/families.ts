// Orders that differ only in a choice, such as what to build, share one button.

import type { Order } from "../protocol/generated";

/** Fewer than this are quicker to reach by a button each. */
const leastFamily = 6;

/** The orders that share its button, or none if it has one to itself. */
export function familyOf(order: Order, orders: readonly Order[] | null): Order[] {
  const alike = orders?.filter(({ verb }) => verb === order.verb) ?? [];
  return alike.length >= leastFamily ? alike : [];
}

/** One order for each button. The first of a family stands for it. */
export const headsOf = (orders: readonly Order[] | null) =>
  orders?.filter((order) => (familyOf(order, orders)[0] ?? order) === order) ?? [];

/** "siege-tower", of "build siege-tower". */
export const choiceOf = ({ verb, title }: Order) => title.slice(verb.length + 1);
