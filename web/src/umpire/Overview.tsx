import { useMemo } from "preact/hooks";
import { edition } from "#edition";
import { Briefing } from "../components/Briefing";
import { Icon } from "../components/Icon";
import { Log } from "../components/Log";
import { Problem } from "../components/Problem";
import { SideMark } from "../components/SideMark";
import type { LogEntry, Step, Task } from "../protocol/generated";
import { PassToPlayer } from "../secrets/passing";
import type { Game } from "../server/game";
import { SurvivorsButton } from "../survivors/SurvivorsButton";
import { capitalised } from "../text/words";
import { Dues, Warnings } from "./Dues";
import { type Desk, needsForm } from "./desk";
import { KeyHelp } from "./KeyHelp";
import { Phases } from "./Phases";
import { PlayerLinks } from "./PlayerLinks";
import "./Overview.css";

function Heading({ game }: { game: Game }) {
  const { turn, phase, acting, over, winner } = game.progress.value;
  const { sides } = game.table;
  if (over) {
    return (
      <div class="overview-result">
        <h2>
          {winner !== null && <SideMark side={winner} />}{" "}
          {winner === null ? "The battle is drawn" : `Victory for ${sides[winner]}`}
        </h2>
        <div class="row">
          <a href={`#/replay/${game.token}`}>Read the report</a>
          <SurvivorsButton token={game.token} />
        </div>
      </div>
    );
  }
  if (game.table.buyingPhases.includes(phase)) return <h2>Before the armies are set out</h2>;
  const moment = game.table.isSimultaneous ? `turn ${turn}` : sides[acting];
  return (
    <div class="overview-heading">
      {turn > 0 && <Phases game={game} />}
      <h2>{turn === 0 ? "Set out the armies" : `${capitalised(phase)}: ${moment}`}</h2>
      <p class="muted">
        {turn === 0
          ? "When the figures are on the table, go on to the next phase."
          : "Pick a unit, and then its target if it has one."}
      </p>
    </div>
  );
}

/** What came of the umpire's last step, without the dice and rules that the log has. */
function newsOf(step: Step | null): LogEntry[] {
  if (!step || step.side === null) return [];
  return step.events.flatMap(({ kind, text }) =>
    kind === "step" ? { kind, text, rules: [] } : [],
  );
}

/** The desk when no unit is picked. Its tasks are those that need none. */
export function Overview({ desk, tasks }: { desk: Desk; tasks: readonly Task[] }) {
  const { game } = desk;
  const step = game.lastStep.value;
  const news = useMemo(() => newsOf(step), [step]);
  function begin(task: Task) {
    desk.choose([], task.verb);
    if (!needsForm(task)) desk.submit();
  }
  const modifiable = tasks.find((task) => task.parameters.length > 0 && !needsForm(task));
  function modify(task: Task) {
    desk.choose([], task.verb);
    desk.tick(task, {});
  }
  return (
    <>
      <div class="desk-body">
        <Heading game={game} />
        <Warnings desk={desk} />
        {edition.hasServer ? (
          game.progress.value.turn === 0 && <PlayerLinks table={game.table} />
        ) : (
          <PassToPlayer game={game} />
        )}
        {game.progress.value.turn === 0 && news.length === 0 && (
          <div class="overview-briefing stack">
            <Briefing text={game.table.briefing} />
          </div>
        )}
        {news.length > 0 && (
          <div class="overview-last">
            <Log entries={news} ledger={game.table.ledger} label="The last step" />
          </div>
        )}
        <Dues desk={desk} />
        {modifiable && (
          <button type="button" class="button quiet" onClick={() => modify(modifiable)}>
            Modify the next roll…
          </button>
        )}
        <KeyHelp game={game} canWait={tasks.some(({ isWait }) => isWait)} />
      </div>
      <Problem error={game.error.value} />
      <div class="desk-foot">
        <button
          type="button"
          class="button quiet"
          disabled={!game.status.value.canUndo}
          onClick={() => game.act({ type: "undo" })}
        >
          <Icon name="undo" size={18} /> Take back
        </button>
        {[...tasks].reverse().map((task) => (
          <button
            key={task.verb}
            type="button"
            class={needsForm(task) ? "button quiet" : "button primary"}
            onClick={() => begin(task)}
          >
            {task.title}
          </button>
        ))}
      </div>
    </>
  );
}
