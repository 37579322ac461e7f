import type { Prompt } from "../protocol/messages";

const offers = (prompt: Prompt | null, answer: string) =>
  Boolean(prompt?.answers.some(({ command }) => command === answer));

export const canEnd = (prompt: Prompt | null) => offers(prompt, "done");

/**
 * Whether time can be left to pass, while orders stand until they are done. With no "done" beside
 * it, "wait" is merely the answer to a question.
 */
export const hasStandingOrders = (prompt: Prompt | null) =>
  canEnd(prompt) && offers(prompt, "wait");

/** Whether the enemy's move waits on an answer, which the side may decline to give. */
export const canLetPass = (prompt: Prompt | null) =>
  canEnd(prompt) && Boolean(prompt?.about.length);

/** Whether it ends the side's go, and so has a button of its own in the action bar. */
export const isEnding = (command: string, prompt: Prompt | null) =>
  command === "done" || (command === "wait" && hasStandingOrders(prompt));

/** The answers to a question, in the order of their keys. */
export const answersIn = (prompt: Prompt | null) =>
  prompt?.answers.filter(({ command }) => !isEnding(command, prompt)) ?? [];
