import { useRef } from "preact/hooks";
import { Standings } from "../components/Standings";
import { isWork, musterOf } from "../map/pieces";
import type { Handle, Side, Unit } from "../protocol/generated";
import type { Game } from "../server/game";
import { UnitCard } from "./UnitCard";
import "./Rosters.css";

interface Props {
  game: Game;
  picked: readonly Handle[];
  onPick?: (handle: Handle, event: MouseEvent) => void;
}

/** The troops by division, and then the works. */
function groupsOf(units: Unit[]): [string, Unit[]][] {
  const divisions = new Map<string, Unit[]>();
  for (const unit of musterOf(units)) {
    divisions.set(unit.division, [...(divisions.get(unit.division) ?? []), unit]);
  }
  const works = units.filter(isWork);
  return works.length > 0 ? [...divisions, ["Works", works]] : [...divisions];
}

export function Rosters(props: Props) {
  const { game } = props;
  return (
    <div class="rosters">
      <Standings table={game.table} standing={game.standing.value} />
      <Roster {...props} side={0} />
      <Roster {...props} side={1} />
    </div>
  );
}

function Roster({ game, picked, onPick, side }: Props & { side: Side }) {
  const section = useRef<HTMLElement>(null);
  const all = [...game.units.value.values()];
  const own = all.filter((unit) => unit.side === side);
  const jumpTo = (place: number) =>
    [...(section.current?.querySelectorAll(":scope > div") ?? [])].at(place)?.scrollIntoView();
  return (
    <section
      ref={section}
      class="roster"
      aria-label={game.table.sides[side]}
      // With no buttons in it, the keyboard has no other way to scroll it.
      tabIndex={onPick ? undefined : 0}
    >
      {own.some(isWork) && (
        <p class="roster-jumps">
          <button type="button" class="button" onClick={() => jumpTo(0)}>
            Troops
          </button>
          <button type="button" class="button" onClick={() => jumpTo(-1)}>
            Works
          </button>
        </p>
      )}
      {groupsOf(own).map(([title, units]) => (
        <div key={title}>
          {title && <h2 class="eyebrow">{title}</h2>}
          <ul aria-label={title || undefined}>
            {units.map((unit) => (
              <UnitCard
                key={unit.handle}
                unit={unit}
                ledger={game.table.ledger}
                among={all}
                place={picked.indexOf(unit.handle)}
                onPick={onPick && ((event) => onPick(unit.handle, event))}
              />
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
