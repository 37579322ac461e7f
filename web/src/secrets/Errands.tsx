import { useRef } from "preact/hooks";
import { FormProblem } from "../components/FormProblem";
import { Problem } from "../components/Problem";
import { Wares } from "../components/Wares";
import { countersOf } from "../map/Counter";
import { isTroops } from "../map/pieces";
import { UnitCard } from "../play/UnitCard";
import type { Side, Task, Unit } from "../protocol/generated";
import type { Game } from "../server/game";
import { useAnswer } from "../server/useAnswer";
import { sentence } from "../text/words";
import type { Plotting } from "./plotting";

interface Props {
  game: Game;
  side: Side;
  plotting: Plotting;
}

interface Errand {
  unit: Unit;
  tasks: Task[];
}

const isDigging = (unit: Unit) => countersOf(unit).includes("digging");
const isOpen = ({ unit, tasks }: Errand) => isDigging(unit) || tasks.some((task) => !task.refusal);

/** All that a player can do in secret just now: his shopping, or each unit's tasks. */
export function Errands({ game, side, plotting }: Props) {
  const { revision, wanted } = game.status.value;
  const { value, isPending } = useAnswer(`${game.isConnected.value} ${revision}`, async () => {
    const errands: Errand[] = [];
    // One at a time, since the server limits how fast a page may ask.
    for (const unit of [...game.units.peek().values()].filter(isTroops)) {
      if (unit.side !== side || !unit.isPresent) continue;
      errands.push({ unit, tasks: await game.ask("tasks", { units: [unit.handle] }) });
    }
    const [shopping] = await game.ask("tasks", { units: [] });
    return { errands, shopping };
  });
  if (!value) return <div class="desk-body" />;
  if (value.shopping) {
    return <Shopping game={game} task={value.shopping} isStale={isPending} />;
  }

  const open = value.errands
    .filter(isOpen)
    .sort((a, b) => Number(isDigging(b.unit)) - Number(isDigging(a.unit)));
  const barred = value.errands.filter((each) => !isOpen(each) && each.tasks.length > 0);
  function begin(unit: Unit, task: Task) {
    game.error.value = null;
    if (task.parameters.length > 0) plotting.begin(unit.handle, task, isDigging(unit));
    else game.act({ type: "command", command: `${task.verb} ${unit.handle}` });
  }
  return (
    <div class="desk-body">
      <h2>Secret orders</h2>
      <Problem error={game.error.value} />
      {open.length === 0 && (
        <p class="muted">
          {wanted ? "The umpire is rolling dice." : "There are none to give just now."}
        </p>
      )}
      <ul class="secrets-errands">
        {open.map(({ unit, tasks }) => (
          <li key={unit.handle} aria-label={`${unit.handle} ${unit.name}`}>
            <UnitCard unit={unit} ledger={game.table.ledger} />
            <div class="row">
              {tasks
                .filter(({ refusal }) => !refusal)
                .map((task) => (
                  <button
                    key={task.verb}
                    type="button"
                    class="button"
                    onClick={() => begin(unit, task)}
                  >
                    {task.title}
                  </button>
                ))}
            </div>
          </li>
        ))}
      </ul>
      {barred.length > 0 && (
        <details class="parameter-fold">
          <summary>Why other units cannot</summary>
          {barred.map(({ unit, tasks: [task] }) => (
            <p key={unit.handle} class="secrets-reason">
              {sentence(task?.refusal ?? "")}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}

interface ShoppingProps {
  game: Game;
  task: Task;
  isStale: boolean;
}

/** Each change is given at once, so that the task’s notes have the running total. */
function Shopping({ game, task, isStale }: ShoppingProps) {
  const line = useRef<Promise<unknown>>(Promise.resolve());
  function buy(name: string, count: string) {
    const command = `${task.verb} ${name}=${count}`;
    line.current = line.current.then(() => game.act({ type: "command", command }));
    return line.current;
  }
  return (
    <section class="desk-body secrets-shop" aria-label="Shop">
      <h2>{task.title}</h2>
      <Wares
        wares={task.parameters.map(({ name, help, fallback }) => ({
          name,
          help,
          count: Number(fallback),
        }))}
        isStale={isStale}
        onBuy={buy}
      />
      <div class="wares-total">
        <FormProblem parameters={task.parameters} error={game.error.value} />
        <p role="status">
          <b>{task.notes.join(" ")}</b> Tell the umpire when you have done.
        </p>
      </div>
    </section>
  );
}
