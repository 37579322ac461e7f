import { SideMark } from "../components/SideMark";
import { CounterBadge, EmblemBadge } from "../map/Badges";
import { countersOf } from "../map/Counter";
import { fateOf, isWork, musterOf, tierOf } from "../map/pieces";
import type { Handle, Table, Unit } from "../protocol/generated";
import "./cards.css";

interface Props {
  table: Table;
  units: Unit[];
  selected: Handle[];
  ready?: Handle[];
  onPick: (unit: Unit, isAdding: boolean) => void;
}

/** Both rosters, the viewer's own first, and then the works. */
export function Armies({ table, units, selected, ready = [], onPick }: Props) {
  const sides = table.role === "second" ? ([1, 0] as const) : ([0, 1] as const);
  const lists = [
    { suffix: "", all: musterOf(units) },
    { suffix: ": works", all: units.filter(isWork) },
  ].flatMap(({ suffix, all }) =>
    sides.map((side) => ({
      side,
      title: table.sides[side] + suffix,
      members: all.filter((unit) => unit.side === side),
    })),
  );
  return (
    <div class="armies">
      {lists
        .filter(({ members }) => members.length > 0)
        .map(({ side, title, members }) => (
          <section key={title}>
            <h2>
              <SideMark side={side} /> {title}
            </h2>
            {members.map((unit) => (
              <button
                key={unit.handle}
                type="button"
                class={unit.isPresent ? "" : "gone"}
                data-tier={tierOf(unit, units)}
                aria-pressed={selected.includes(unit.handle)}
                onClick={(event) => onPick(unit, event.shiftKey)}
              >
                <EmblemBadge emblem={unit.emblem} side={side} />
                <b>{unit.handle}</b> <span class="name">{unit.name}</span>
                {unit.on && <span class="on"> on {unit.on}</span>}
                {countersOf(unit).map((counter) => (
                  <CounterBadge key={counter} counter={counter} />
                ))}
                <span class="visually-hidden">{unit.remarks.map(({ text }) => ` ${text}`)}</span>
                {ready.includes(unit.handle) && <span class="ready"> ready</span>}
                <span class="losses"> {unit.isPresent ? unit.losses : fateOf(unit)}</span>
              </button>
            ))}
          </section>
        ))}
    </div>
  );
}
