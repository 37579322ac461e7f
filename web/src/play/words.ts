import type { Progress, Table } from "../protocol/generated";
import { capitalised } from "../text/words";

export function resultOf({ sides }: Table, { winner, isConceded }: Progress): string {
  if (winner === null) return "A draw";
  return `Victory for ${sides[winner]}${isConceded ? `, conceded by ${sides[1 - winner]}` : ""}`;
}

export const momentOf = ({ turn, phase, over }: Progress) =>
  turn === 0 ? capitalised(phase) : `Turn ${turn}, ${over ? "the end" : phase}`;

export const hasFingers = () => matchMedia("(pointer: coarse)").matches;
