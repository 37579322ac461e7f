import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { HandfulEntry } from "../components/HandfulEntry";
import { Problem } from "../components/Problem";
import { useTypeAnywhere } from "../components/typing";
import { useAnswer } from "../server/useAnswer";
import type { Desk } from "./desk";
import { Overview } from "./Overview";
import { SkipDialog } from "./SkipDialog";
import { TaskForm } from "./TaskForm";
import "./DeskPanel.css";

interface Props {
  desk: Desk;
  field: RefObject<HTMLInputElement>;
}

function CommandForm({ desk, field }: Props) {
  const { game } = desk;
  const { units } = desk.line.value;
  useTypeAnywhere(field);
  const { revision } = game.status.value;
  useLayoutEffect(() => desk.settle(), [desk, revision]);
  // Thumbs have no use for the line, but the first key pressed brings it back.
  const [hasKeyboard, setHasKeyboard] = useState(matchMedia("(pointer: fine)").matches);

  const key = [game.isConnected.value, revision, ...units].join(" ");
  const answer = useAnswer(key, async () => ({
    count: units.length,
    tasks: await game.ask("tasks", { units }),
  }));
  const tasks = answer.value?.count === units.length ? answer.value.tasks : [];
  const { task } = desk.meaning(tasks);
  const hasForm = units.length > 0 || (task !== undefined && desk.showsForm(task));
  useLayoutEffect(() => {
    // A button that has just gone took the focus with it. On glass, focus would raise a keyboard.
    if (hasKeyboard && document.activeElement === document.body) field.current?.focus();
  }, [hasForm]);

  return (
    <form
      class="desk-form"
      onSubmit={(event) => {
        event.preventDefault();
        desk.submit();
      }}
      onKeyDown={(event) => event.key === "Escape" && desk.type("")}
    >
      <input
        ref={field}
        class={hasKeyboard ? "field desk-line" : "visually-hidden"}
        aria-label="Units and task"
        placeholder="Type handles, or pick from the rosters"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={desk.draft.value.text}
        onFocus={() => setHasKeyboard(true)}
        onInput={(event) => desk.type(event.currentTarget.value)}
        onKeyDown={(event) => {
          // The form's own button may not be there yet, or may be disabled.
          if (event.key !== "Enter") return;
          event.preventDefault();
          if (!event.repeat) desk.submit();
        }}
      />
      {hasForm ? <TaskForm desk={desk} tasks={tasks} /> : <Overview desk={desk} tasks={tasks} />}
    </form>
  );
}

/** Where the umpire works: the command that he is giving, or the dice that it needs. */
export function DeskPanel({ desk, field }: Props) {
  const { game } = desk;
  const doubt = desk.doubt.value;
  return (
    <section class="desk panel" aria-label="Umpire’s desk">
      {game.status.value.wanted ? (
        <div class="desk-body desk-dice">
          <HandfulEntry game={game} />
          <Problem error={game.error.value} />
        </div>
      ) : (
        <CommandForm desk={desk} field={field} />
      )}
      {doubt && <SkipDialog desk={desk} doubt={doubt} />}
    </section>
  );
}
