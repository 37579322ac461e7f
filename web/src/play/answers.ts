import type { Prompt } from "../protocol/generated";

export const canEnd = (prompt: Prompt | null) => Boolean(prompt?.ending);

/** Whether time can be left to pass, while orders stand until they are done. */
export const hasStandingOrders = (prompt: Prompt | null) => Boolean(prompt?.waiting);

/** Whether the enemy's move waits on an answer, which the side may decline to give. */
export const canLetPass = (prompt: Prompt | null) =>
  canEnd(prompt) && Boolean(prompt?.about.length);

/** Whether it ends the side's go, and so has a button of its own in the action bar. */
export const isEnding = (command: string, prompt: Prompt | null) =>
  command === prompt?.ending || command === prompt?.waiting;

/** The answers to a question, in the order of their keys. */
export const answersIn = (prompt: Prompt | null) =>
  prompt?.answers.filter(({ command }) => !isEnding(command, prompt)) ?? [];
