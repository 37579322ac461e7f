import { CallAdvice } from "../components/CallAdvice";
import { lastPart } from "../components/parameters";
import type { Forecast, Parameter, Task } from "../protocol/generated";
import { fetchRulebook } from "../server/api";
import type { Game } from "../server/game";
import { useAnswer } from "../server/useAnswer";

interface Props {
  game: Game;
  task: Task;
  forecasts: readonly Forecast[];
  onChoose: (parameter: Parameter, value: string) => void;
}

/** A chart for each of a task's rolls that leaves the players a choice. */
export function TaskAdvice({ game, task, forecasts, onChoose }: Props) {
  const { name } = game.table.ledger;
  const { value: rulebook } = useAnswer(name, () => fetchRulebook(name));
  const rolls = forecasts.flatMap((forecast) => {
    const procedure = rulebook?.procedures.find((each) => each.name === forecast.call.procedure);
    return procedure?.choices.map((choice) => ({ ...forecast, choice })) ?? [];
  });
  // The form has a field for each choice in the same order, unless one of the rolls is not made.
  const fields = task.parameters.filter((each) =>
    rolls.some(({ choice }) => lastPart(choice) === lastPart(each.name)),
  );
  if (rolls.length === 0) return null;
  return (
    <div class="task-advice">
      {rolls.map(({ title, call, choice }, at) => {
        const field = fields.length === rolls.length ? fields[at] : undefined;
        return (
          <div key={`${title} ${choice}`}>
            <p class="forecast-title">{title}</p>
            <CallAdvice
              source={{ token: game.token }}
              call={call}
              parameter={choice}
              onChoose={field && ((value) => onChoose(field, String(value)))}
            />
          </div>
        );
      })}
    </div>
  );
}
