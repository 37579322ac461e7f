import type { Role, Table } from "../protocol/generated";
import { SideMark } from "./SideMark";

interface Props {
  table: Table;
  /** What comes before a side's name: "Link for". */
  words: string;
  onChoose: (role: Role) => void;
}

/** A button for each side's player. */
export function SideButtons({ table, words, onChoose }: Props) {
  return (
    <>
      {([0, 1] as const).map((side) => (
        <button
          key={side}
          type="button"
          class="button"
          onClick={() => onChoose(side === 0 ? "first" : "second")}
        >
          <SideMark side={side} /> {words} {table.sides[side]}
        </button>
      ))}
    </>
  );
}
