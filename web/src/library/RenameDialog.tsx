import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";

interface Props {
  name: string;
  onRename: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function RenameDialog({ name, onRename, onClose }: Props) {
  const [typed, setTyped] = useState(name);
  const { attempt, isBusy, error } = useAttempt();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  function submit(event: Event) {
    event.preventDefault();
    if (!isBusy) attempt(() => onRename(typed.trim()).then(onClose));
  }
  return (
    <Dialog title="Rename" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="stack file-field">
          <span class="eyebrow">New name</span>
          <input
            ref={field}
            class="field"
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Problem error={error} />
        <div class="row">
          <button type="submit" class="button primary" disabled={isBusy}>
            Rename
          </button>
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </Dialog>
  );
}
