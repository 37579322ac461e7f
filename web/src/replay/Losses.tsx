import { SideMark } from "../components/SideMark";
import type { Replay, Side, Table } from "../protocol/generated";
import { percent } from "../text/words";

const sides = [0, 1] as const;
const gridLines = 4;

/** Each army's losses as a share of itself, so that a small army's compare with a large one's. */
export function Losses({ table, replay }: { table: Table; replay: Replay }) {
  const { losses, fullStrength } = replay;
  const shares = (side: Side) => losses.map((lost) => lost[side] / Math.max(fullStrength[side], 1));
  const top = Math.max(Math.ceil(Math.max(...sides.flatMap(shares)) * 5), 1) / 5;
  // In percentages, so that the chart fills any width and its words keep their size.
  const x = (turn: number) => `${(100 * turn) / Math.max(losses.length - 1, 1)}%`;
  const y = (share: number) => `${100 * (1 - share / top)}%`;
  const every = Math.ceil(losses.length / 12);
  return (
    <>
      <div class="report-legend">
        {sides.map((side) => (
          <p key={side}>
            <SideMark side={side} /> <b>{table.sides[side]}</b> lost {losses.at(-1)?.[side] ?? 0} of{" "}
            {fullStrength[side]} {table.measure} ({percent(shares(side).at(-1) ?? 0)})
          </p>
        ))}
      </div>
      <div class="report-chart">
        <svg role="img" aria-label="The share of each army lost by each turn. The figures follow.">
          {Array.from({ length: gridLines + 1 }, (_, line) => (top * line) / gridLines).map(
            (share) => (
              <g key={share} class="grid">
                <line x2="100%" y1={y(share)} y2={y(share)} />
                <text x={-10} y={y(share)}>
                  {percent(share)}
                </text>
              </g>
            ),
          )}
          {losses.map(
            (_, turn) =>
              turn % every === 0 && (
                <text key={turn} class="turn" x={x(turn)} y="100%" dy={22}>
                  {turn === 0 ? "Turn" : turn}
                </text>
              ),
          )}
          {sides.map((side) => (
            <g key={side} class={`series of-side-${side}`}>
              {shares(side).map((share, turn, all) => (
                <g key={turn}>
                  {turn > 0 && (
                    <line x1={x(turn - 1)} y1={y(all[turn - 1] ?? 0)} x2={x(turn)} y2={y(share)} />
                  )}
                  <rect x={x(turn)} y={y(share)} width={8} height={8} rx={side === 0 ? 0 : 4} />
                </g>
              ))}
            </g>
          ))}
        </svg>
      </div>
      <details>
        <summary>The figures</summary>
        <table class="report-table stackable">
          <caption>Lost in each turn, in {table.measure}</caption>
          <thead>
            <tr>
              <th scope="col">Turn</th>
              <th scope="col">{table.sides[0]}</th>
              <th scope="col">{table.sides[1]}</th>
            </tr>
          </thead>
          <tbody>
            {losses.slice(1).map((lost, before) => (
              <tr key={before}>
                <th scope="row">{before + 1}</th>
                {sides.map((side) => (
                  <td key={side}>{lost[side] - (losses[before]?.[side] ?? 0)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
