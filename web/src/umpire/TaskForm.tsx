import { Caution } from "../components/Caution";
import { Choice } from "../components/Choice";
import { Forecasts } from "../components/Forecasts";
import { FormProblem } from "../components/FormProblem";
import { ParameterForm } from "../components/ParameterForm";
import { withLabels, withValue } from "../components/parameters";
import { SideMark } from "../components/SideMark";
import { SpecialRules } from "../components/SpecialRules";
import type { Ledger, Task, Unit } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { sentence } from "../text/words";
import { commandFor, type Desk } from "./desk";
import { TaskAdvice } from "./TaskAdvice";
import "./TaskForm.css";

function Picked({ units, ledger }: { units: Unit[]; ledger: Ledger }) {
  return (
    <div class="task-units">
      {units.map((unit) => (
        <div key={unit.handle}>
          <h2>
            <SideMark side={unit.side} /> {unit.handle} {unit.name}
          </h2>
          <small class="muted">{unit.profile}</small>
          <SpecialRules unit={unit} ledger={ledger} />
        </div>
      ))}
    </div>
  );
}

/** What can be done with the picked units, what applies to it, and its odds. */
export function TaskForm({ desk, tasks }: { desk: Desk; tasks: readonly Task[] }) {
  const { game } = desk;
  const { units } = desk.line.value;
  const { task, values, problem: misread } = desk.meaning(tasks);
  const command = task && !task.refusal ? commandFor(task, units, values) : null;
  const { value: preview } = useAnswer(`${game.status.value.revision} ${command}`, async () =>
    command ? game.ask("preview", { command }) : null,
  );
  function nameOf(word: string) {
    // With no unit picked the task is about the game, whose sides go by their order.
    if (units.length === 0) return game.table.sides[["first", "second"].indexOf(word)];
    const unit = game.units.value.get(word);
    return unit && `${word} ${unit.name}`;
  }
  const problem = game.error.value ?? task?.refusal;
  const parameters = task?.parameters ?? [];
  const hint = task ? (misread ?? preview?.refusal) : "Pick its target, or a task";

  return (
    <>
      <div class="desk-body">
        {units.length > 0 ? (
          <>
            <Picked
              ledger={game.table.ledger}
              units={units.flatMap((handle) => game.units.value.get(handle) ?? [])}
            />
            <Choice
              label="Task"
              options={tasks.map(({ verb, title, refusal }) => ({
                value: verb,
                text: refusal ? <s class="muted">{title}</s> : title,
              }))}
              value={task?.verb}
              onChange={(verb) => desk.choose(units, verb)}
            />
          </>
        ) : (
          <h2>{task?.title}</h2>
        )}
        <Caution task={task} />
        {task && task.parameters.length > 0 && (
          <ParameterForm
            key={task.verb}
            parameters={task.parameters}
            values={values}
            nameOf={nameOf}
            onChange={(changed) => desk.tick(task, changed)}
          />
        )}
        {task && command && !!preview?.forecasts.length && (
          <TaskAdvice
            game={game}
            task={task}
            forecasts={preview.forecasts}
            onChoose={(parameter, value) => desk.tick(task, withValue(values, parameter, value))}
          />
        )}
      </div>
      {command && !!preview?.forecasts.length && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <section class="task-odds" aria-label="Odds" tabIndex={0}>
          <Forecasts token={game.token} forecasts={preview.forecasts} />
        </section>
      )}
      <FormProblem parameters={parameters} error={problem} />
      <div class="desk-foot">
        <button type="button" class="button quiet" onClick={() => desk.type("")}>
          Cancel
        </button>
        <p class="task-hint muted" role="status">
          {!problem && hint && sentence(withLabels(hint, parameters))}
        </p>
        {task && (
          <button type="submit" class="button primary" disabled={!command}>
            {preview?.forecasts.length === 0 ? "Apply" : "Resolve"}
          </button>
        )}
      </div>
    </>
  );
}
