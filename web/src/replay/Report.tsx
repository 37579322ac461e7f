import { SideMark } from "../components/SideMark";
import { Standings } from "../components/Standings";
import { TurnTable } from "../components/TurnTable";
import type { Chances } from "../lab/useChances";
import { EmblemBadge } from "../map/Badges";
import { isWork, musterOf } from "../map/pieces";
import { momentOf, resultOf } from "../play/words";
import type { Replay, Side, Table, Unit } from "../protocol/generated";
import { SurvivorsButton } from "../survivors/SurvivorsButton";
import { ownSideAt } from "../survivors/SurvivorsDialog";
import { counted } from "../text/words";
import { ChancesGraph } from "./ChancesGraph";
import { Damage } from "./Damage";
import type { Frame } from "./film";
import { Losses } from "./Losses";
import { LuckOf } from "./Luck";
import "./Report.css";

const sides = [0, 1] as const;

interface Props {
  table: Table;
  token: string;
  replay: Replay;
  end: Frame;
  chances: Chances;
}

/** The result, what it cost, and how much of it was the dice. */
export function Report({ table, token, replay, end, chances }: Props) {
  const { progress, standing } = end.step;
  const units = [...end.after.values()];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <main class="report" tabIndex={0}>
      <section class="report-result">
        <p class="eyebrow">{progress.over ? "After the battle" : momentOf(progress)}</p>
        <h2>{progress.over ? resultOf(table, progress) : "The battle so far"}</h2>
        <p class="muted">
          {table.sides[0]} against {table.sides[1]}
          {progress.over && progress.turn > 0 && `, in ${counted(progress.turn, "turn")}`}, under{" "}
          {table.ledger.title}.
        </p>
        <Standings table={table} standing={standing} />
        {progress.over && (
          <div>
            <SurvivorsButton token={token} side={ownSideAt(table)} />
          </div>
        )}
      </section>
      <section class="panel stack">
        <h2>Losses by turn</h2>
        <Losses table={table} replay={replay} />
      </section>
      {progress.over && progress.turn > 0 && table.mode !== "umpire" && (
        <ChancesGraph chances={chances} />
      )}
      <section class="panel stack">
        <h2>Luck</h2>
        <div class="report-pair">
          {sides.map((side) => (
            <LuckOf key={side} name={table.sides[side]} side={side} luck={replay.luck[side]} />
          ))}
        </div>
      </section>
      <section class="panel stack">
        <h2>The armies</h2>
        {table.isMeasured ? (
          <div class="report-pair">
            {sides.map((side) => (
              <Roll key={side} table={table} side={side} units={musterOf(units)} />
            ))}
          </div>
        ) : (
          <TurnTable table={table} steps={replay.steps} />
        )}
      </section>
      {units.some(isWork) && <Damage works={units.filter(isWork)} marks={end.marks} />}
    </main>
  );
}

function Roll({ table, side, units }: { table: Table; side: Side; units: Unit[] }) {
  return (
    <table class="report-table report-roll stackable">
      <caption>
        <SideMark side={side} /> {table.sides[side]}
      </caption>
      <thead>
        <tr>
          <th scope="col">Unit</th>
          <th scope="col">State</th>
          <th scope="col">{table.measure} left</th>
        </tr>
      </thead>
      <tbody>
        {units
          .filter((unit) => unit.side === side)
          .map((unit) => (
            <tr key={unit.handle} class={unit.isPresent ? undefined : "muted"}>
              <th scope="row">
                <EmblemBadge emblem={unit.emblem} side={side} /> <b>{unit.handle}</b> {unit.name}
              </th>
              <td>{unit.remarks.map(({ text }) => text).join(", ")}</td>
              <td>
                {unit.fullStrength > 0 && `${Math.max(unit.strength, 0)} of ${unit.fullStrength}`}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
