import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog";
import { Problem } from "./Problem";
import { useAttempt } from "./useAttempt";

interface Props {
  title: string;
  /** The words on the button that goes ahead. */
  verb: string;
  isDangerous?: boolean;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks first, and stays open to say why if the thing fails. */
export function Confirm({ title, verb, isDangerous, onConfirm, onClose, children }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Problem error={error} />
      <div class="row">
        <button
          type="button"
          class={isDangerous ? "button danger" : "button primary"}
          disabled={isBusy}
          onClick={() => attempt(() => onConfirm().then(onClose))}
        >
          {verb}
        </button>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
