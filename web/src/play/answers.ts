import type { Prompt } from "../protocol/messages";

/** These two have buttons of their own in the action bar. */
type Ending = "done" | "wait";

export const offers = (prompt: Prompt | null, ending: Ending) =>
  Boolean(prompt?.answers.some(({ command }) => command === ending));

export const isEnding = (command: string) => command === "done" || command === "wait";

/** The answers to a question, in the order of their keys. */
export const answersIn = (prompt: Prompt | null) =>
  prompt?.answers.filter(({ command }) => !isEnding(command)) ?? [];

/** Where time can be left to pass, orders stand until they are done. */
export const hasStandingOrders = (prompt: Prompt | null) => offers(prompt, "wait");
