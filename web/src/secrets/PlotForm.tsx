import { Caution } from "../components/Caution";
import { Choice } from "../components/Choice";
import { Forecasts } from "../components/Forecasts";
import { FormProblem } from "../components/FormProblem";
import { ParameterForm } from "../components/ParameterForm";
import type { Values } from "../components/parameters";
import { hasFingers } from "../play/words";
import type { Handle, Parameter, Task } from "../protocol/generated";
import type { Game } from "../server/game";
import { useAnswer } from "../server/useAnswer";
import type { Plotting } from "./plotting";

interface Props {
  game: Game;
  plotting: Plotting;
  unit: Handle;
  task: Task;
}

/** A secret task's form. Its places can be pointed at on the plan, or typed. */
export function PlotForm({ game, plotting, unit, task }: Props) {
  const command = plotting.command.value ?? "";
  const places = plotting.places.value;
  const { value: preview, error } = useAnswer(`${game.status.value.revision} ${command}`, () =>
    game.ask("preview", { command }),
  );
  const lengths = places.flatMap(({ x, y }) => [x, y]);
  const change = (values: Values) => {
    game.error.value = null;
    plotting.values.value = values;
  };
  const fields = (parameters: Parameter[]) => (
    <ParameterForm parameters={parameters} values={plotting.values.value} onChange={change} />
  );
  return (
    <form
      class="desk-form"
      aria-label={task.title}
      onSubmit={async (event) => {
        event.preventDefault();
        if (await game.act({ type: "command", command })) plotting.end();
      }}
    >
      <div class="desk-body">
        <h2>
          {task.title}: {unit} {game.units.value.get(unit)?.name}
        </h2>
        <Caution task={task} />
        {places.length > 0 && (
          <div class="secrets-pointing">
            <span>{hasFingers() ? "Tap" : "Click"} the plan for its</span>
            <Choice
              label="What the plan sets"
              options={places.map(({ label }, value) => ({ value, text: label }))}
              value={plotting.pointing.value}
              onChange={(index) => {
                plotting.pointing.value = index;
              }}
            />
          </div>
        )}
        {fields(task.parameters.filter((each) => !lengths.includes(each)))}
        {places.length > 0 && (
          <details class="parameter-fold">
            <summary>Or type the distances</summary>
            {fields(lengths)}
          </details>
        )}
        <Forecasts token={game.token} forecasts={preview?.forecasts ?? []} />
      </div>
      <FormProblem
        parameters={task.parameters}
        error={game.error.value ?? error ?? preview?.refusal}
      />
      <div class="desk-foot">
        <button type="button" class="button quiet" onClick={() => plotting.end()}>
          Cancel
        </button>
        <button type="submit" class="button primary" disabled={!preview?.command}>
          Confirm in secret
        </button>
      </div>
    </form>
  );
}
