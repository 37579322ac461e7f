import { useMemo, useState } from "preact/hooks";
import { CounterBadge } from "../map/Badges";
import type { Step, Table, Unit } from "../protocol/generated";
import { turnEndsOf } from "../replay/turnEnds";
import { capitalised, signed } from "../text/words";
import { Choice } from "./Choice";
import { SideMark } from "./SideMark";
import "./TurnTable.css";

/** Every unit's state at the end of a turn, which at first is the latest. */
export function TurnTable({ table, steps }: { table: Table; steps: readonly Step[] }) {
  const ends = useMemo(() => turnEndsOf(steps), [steps]);
  const [chosen, choose] = useState(Infinity);
  const turn = Math.min(chosen, ends.length - 1);
  const units = [...(ends[turn]?.values() ?? [])];
  return (
    <>
      {ends.length > 1 && (
        <Choice
          label="After which turn"
          options={ends.map((_, at) => ({ value: at, text: at === 0 ? "Start" : `Turn ${at}` }))}
          value={turn}
          onChange={choose}
        />
      )}
      <table class="turn-table stackable">
        <caption class="eyebrow">
          {turn > 0 ? `At the end of turn ${turn}` : "At the start"}
        </caption>
        {([0, 1] as const).map((side) => (
          <tbody key={side}>
            <tr class="turn-table-head">
              <th scope="col">
                <SideMark side={side} /> {table.sides[side]}
              </th>
              <th scope="col">{capitalised(table.measure)}</th>
              <th scope="col">Change</th>
              <th scope="col">State</th>
            </tr>
            {units
              .filter((unit) => unit.side === side)
              .map((unit) => (
                <Row
                  key={unit.handle}
                  unit={unit}
                  before={ends[turn - 1]?.get(unit.handle) ?? unit}
                />
              ))}
          </tbody>
        ))}
      </table>
    </>
  );
}

function Row({ unit, before }: { unit: Unit; before: Unit }) {
  const remarks = unit.remarks.filter(({ counter }) => counter !== "waiting");
  const change = unit.strength - before.strength;
  return (
    <tr class={unit.isPresent ? undefined : "muted"}>
      <th scope="row">
        <b>{unit.handle}</b> {unit.name} <small class="muted">{unit.leader}</small>
      </th>
      <td>
        <b>{unit.strength}</b> <small class="muted">of {unit.fullStrength}</small>
      </td>
      <td class="turn-table-change">{change !== 0 && signed(change)}</td>
      <td>
        <ul>
          {remarks.map(({ text, counter }) => (
            <li key={text}>
              {counter !== "none" && <CounterBadge counter={counter} />}
              {text}
            </li>
          ))}
          {unit.fights.length > 0 && <li>fighting {unit.fights.join(", ")}</li>}
        </ul>
      </td>
    </tr>
  );
}
