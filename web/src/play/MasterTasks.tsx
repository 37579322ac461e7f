import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { FormProblem } from "../components/FormProblem";
import { ParameterForm } from "../components/ParameterForm";
import type { Values } from "../components/parameters";
import type { Task, Unit } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { commandFor } from "../umpire/desk";
import type { Commander } from "./commander";

interface Job {
  task: Task;
  units: Unit[];
}

/** What a game master can change: the selected unit, or with none, the conditions. */
export function MasterTasks({ commander }: { commander: Commander }) {
  const { game } = commander;
  const [job, setJob] = useState<Job | null>(null);
  const units = commander.selection.units.value;
  const handles = units.map(({ handle }) => handle);
  const key = [game.isConnected.value, game.status.value.revision, ...handles].join(" ");
  const { value: tasks, isPending } = useAnswer(key, () => game.ask("tasks", { units: handles }));
  return (
    <>
      {tasks?.map((task) => (
        <button
          key={task.verb}
          type="button"
          class="button"
          disabled={isPending}
          onClick={() => setJob({ task, units })}
        >
          {task.title}…
        </button>
      ))}
      {job && <JobDialog commander={commander} job={job} onClose={() => setJob(null)} />}
    </>
  );
}

function JobDialog(props: { commander: Commander; job: Job; onClose: () => void }) {
  const {
    commander,
    job: { task, units },
    onClose,
  } = props;
  const [values, setValues] = useState<Values>({});
  async function apply(event: Event) {
    event.preventDefault();
    if (Object.keys(values).length === 0) return onClose();
    const command = commandFor(
      task,
      units.map(({ handle }) => handle),
      values,
    );
    if (await commander.act({ type: "command", command })) onClose();
  }
  const names = units.map(
    ({ handle, name, leader }) => `${handle} ${name}${leader && `, led by ${leader}`}`,
  );
  return (
    <Dialog title={names.join() || task.title} onClose={onClose}>
      <form class="stack" onSubmit={apply}>
        <ParameterForm parameters={task.parameters} values={values} onChange={setValues} />
        <FormProblem parameters={task.parameters} error={commander.game.error.value} />
        <button type="submit" class="button primary play-apply">
          Apply
        </button>
      </form>
    </Dialog>
  );
}
