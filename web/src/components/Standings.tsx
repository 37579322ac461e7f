import type { PerSide, Standing, Table } from "../protocol/generated";
import { SideMark } from "./SideMark";
import "./Standings.css";

interface Props {
  table: Table;
  standing: PerSide<Standing>;
}

/** How near each army is to defeat. */
export function Standings({ table, standing }: Props) {
  return (
    <div class="standings">
      {([0, 1] as const).map((side) => {
        const { text, lost, limit } = standing[side];
        return (
          <div key={side} class="standing">
            <b>
              <SideMark side={side} /> {table.sides[side]}
            </b>
            <span class="standing-gauge" aria-hidden="true">
              <span
                style={{
                  width: `${Math.min(100, (100 * lost) / Math.max(limit, 1))}%`,
                  background: `var(--side-${side})`,
                }}
              />
            </span>
            <small>{text}</small>
          </div>
        );
      })}
    </div>
  );
}
