import { Standings } from "../components/Standings";
import type { Handle, Side, Unit } from "../protocol/table";
import type { Game } from "../server/game";
import { UnitCard } from "./UnitCard";
import "./Rosters.css";

interface Props {
  game: Game;
  picked: readonly Handle[];
  onPick?: (handle: Handle, event: MouseEvent) => void;
}

function divisionsOf(units: Iterable<Unit>, side: Side): [string, Unit[]][] {
  const divisions = new Map<string, Unit[]>();
  for (const unit of units) {
    if (unit.side === side)
      divisions.set(unit.division, [...(divisions.get(unit.division) ?? []), unit]);
  }
  return [...divisions];
}

export function Rosters({ game, picked, onPick }: Props) {
  return (
    <div class="rosters">
      <Standings table={game.table} standing={game.standing.value} />
      {([0, 1] as const).map((side) => (
        <section
          key={side}
          class="roster"
          aria-label={game.table.sides[side]}
          // With no buttons in it, the keyboard has no other way to scroll it.
          tabIndex={onPick ? undefined : 0}
        >
          {divisionsOf(game.units.value.values(), side).map(([division, units]) => (
            <div key={division}>
              {division && <h2 class="eyebrow">{division}</h2>}
              <ul>
                {units.map((unit) => (
                  <UnitCard
                    key={unit.handle}
                    unit={unit}
                    place={picked.indexOf(unit.handle)}
                    onPick={onPick && ((event) => onPick(unit.handle, event))}
                  />
                ))}
              </ul>
            </div>
          ))}
        </section>
      ))}
    </div>
  );
}
