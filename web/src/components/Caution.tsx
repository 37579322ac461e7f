import type { Task } from "../protocol/generated";
import { sentence } from "../text/words";

/** The check that a task would overrule, if any. */
export function Caution({ task }: { task?: Task }) {
  if (!task?.caution || task.refusal) return null;
  return (
    <p class="notice" role="note" aria-label="Caution">
      <b>{sentence(task.caution)}</b> You may overrule this, and the log will say so.
    </p>
  );
}
