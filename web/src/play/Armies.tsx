import { SideMark } from "../components/SideMark";
import { CounterBadge, EmblemBadge } from "../map/Badges";
import { countersOf } from "../map/Counter";
import type { Handle, Table, Unit } from "../protocol/table";
import "./cards.css";

interface Props {
  table: Table;
  units: Unit[];
  selected: Handle[];
  ready?: Handle[];
  onPick: (unit: Unit, isAdding: boolean) => void;
}

/** Both rosters, the viewer's own first. */
export function Armies({ table, units, selected, ready = [], onPick }: Props) {
  const sides = table.role === "second" ? ([1, 0] as const) : ([0, 1] as const);
  return (
    <div class="armies">
      {sides.map((side) => (
        <section key={side}>
          <h2>
            <SideMark side={side} /> {table.sides[side]}
          </h2>
          {units
            .filter((unit) => unit.side === side)
            .map((unit) => (
              <button
                key={unit.handle}
                type="button"
                class={unit.isPresent ? "" : "gone"}
                aria-pressed={selected.includes(unit.handle)}
                onClick={(event) => onPick(unit, event.shiftKey)}
              >
                <EmblemBadge emblem={unit.emblem} side={side} />
                <b>{unit.handle}</b> <span class="name">{unit.name}</span>
                {countersOf(unit).map((counter) => (
                  <CounterBadge key={counter} counter={counter} />
                ))}
                <span class="visually-hidden">{unit.remarks.map(({ text }) => ` ${text}`)}</span>
                {ready.includes(unit.handle) && <span class="ready"> ready</span>}
                <span class="losses"> {unit.isPresent ? unit.losses : "lost"}</span>
              </button>
            ))}
        </section>
      ))}
    </div>
  );
}
