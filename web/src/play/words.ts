import type { Progress, Table } from "../protocol/table";
import { capitalised } from "../text/words";

export const resultOf = (table: Table, { winner }: Progress) =>
  winner === null ? "A draw" : `Victory for ${table.sides[winner]}`;

export const momentOf = ({ turn, phase, over }: Progress) =>
  turn === 0 ? capitalised(phase) : `Turn ${turn}, ${over ? "the end" : phase}`;

export const hasFingers = () => matchMedia("(pointer: coarse)").matches;
