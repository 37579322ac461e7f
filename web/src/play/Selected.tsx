import { TurnTableButton } from "../components/TurnTableButton";
import { ridersOf } from "../map/pieces";
import type { Unit } from "../protocol/generated";
import type { Commander } from "./commander";
import { fellowsOf } from "./line";
import { MasterTasks } from "./MasterTasks";
import { Orders } from "./Orders";
import { StandingRisk } from "./StandingRisk";
import { UnitCard } from "./UnitCard";
import "./Selected.css";

/** The selected units and their orders, and quick ways to select more. */
export function Selected({ commander }: { commander: Commander }) {
  const { selection } = commander;
  const units = selection.units.value;
  const [first] = units;
  return (
    <section
      class="play-selected"
      aria-label="Selection"
      aria-busy={selection.orders.value === null}
    >
      {units.length === 1 && first && (
        <UnitCard unit={first} ledger={commander.game.table.ledger} />
      )}
      {units.length === 1 && first && <Company commander={commander} unit={first} />}
      {units.length > 1 && (
        <h3 class="play-group">
          {units.length} units <span>{units.map(({ handle }) => handle).join(" ")}</span>
        </h3>
      )}
      {commander.prompt.value && !commander.prompt.value.gamble && <Orders commander={commander} />}
      {commander.game.table.isMeasured ? (
        <Shortcuts commander={commander} />
      ) : (
        <Extras commander={commander} />
      )}
    </section>
  );
}

/** What carries a unit and whom it carries, since on the map they lie on one another. */
function Company({ commander, unit }: { commander: Commander; unit: Unit }) {
  const carriers = commander.named([unit.on ?? ""]);
  const riders = ridersOf(unit.handle, commander.placed.value);
  if (carriers.length + riders.length === 0) return null;
  const link =
    (word: string) =>
    ({ handle, name }: Unit) => (
      <button key={handle} type="button" class="button" onClick={() => commander.select([handle])}>
        {word} {handle} {name}
      </button>
    );
  return (
    <div class="play-shortcuts">
      {carriers.map(link(unit.emblem === "commander" ? "With" : "On"))}
      {riders.map(link("Has"))}
    </div>
  );
}

/** What a diagram offers besides orders. */
function Extras({ commander }: { commander: Commander }) {
  const { game } = commander;
  const prompt = commander.prompt.value;
  const { turn, phase } = game.progress.value;
  const { riskVerbs } = game.table;
  const isTurnNew = turn > 1 && phase === game.table.phases[0];
  return (
    <div class="play-shortcuts">
      {isTurnNew && commander.selection.handles.value.length === 0 && (
        <TurnTableButton game={game} label={`Results of turn ${turn - 1}…`} />
      )}
      {prompt && game.table.mode === "master" && <MasterTasks commander={commander} />}
      {prompt && !prompt.gamble && riskVerbs && (
        <StandingRisk commander={commander} verbs={riskVerbs} />
      )}
    </div>
  );
}

function Shortcuts({ commander }: { commander: Commander }) {
  const ready = commander.ready.value;
  const options = commander.prompt.value?.ready ?? [];
  if (options.length === 0) return null;
  // Groups are for moving: deploying and shooting are done a unit at a time.
  const mayMove = options.some(({ isMain, targets }) => isMain && targets.length === 0);
  const hasGroups =
    mayMove &&
    commander.prompt.value?.hasGroupOrders &&
    ready.length > 1 &&
    commander.game.progress.value.turn > 0;
  const divisions = [...new Set(ready.map(({ division }) => division))];
  const [unit, ...others] = commander.selection.placed.value;
  const isAlone = unit && others.length === 0 && !unit.division && ready.includes(unit);
  const line = isAlone ? fellowsOf(unit, ready) : [];
  return (
    <div class="play-shortcuts">
      <span class="eyebrow">Select</span>
      <button type="button" class="button" onClick={() => commander.selectNext(1)}>
        Next unit
      </button>
      {hasGroups && unit && line.length > 1 && line.length < ready.length && (
        <button type="button" class="button" onClick={() => commander.selectFellows(unit)}>
          Its line of {line.length}
        </button>
      )}
      {hasGroups &&
        divisions.map((division) => (
          <button
            key={division}
            type="button"
            class="button"
            onClick={() => commander.selectReady(division)}
          >
            {division || `All ${ready.length} ready`}
          </button>
        ))}
    </div>
  );
}
