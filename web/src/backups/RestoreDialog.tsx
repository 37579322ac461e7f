import { useState } from "preact/hooks";
import { edition } from "#edition";
import { Dialog } from "../components/Dialog";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { restoreBackup } from "./restore";

interface Props {
  backup: File;
  onRestored: () => void;
  onClose: () => void;
}

export function RestoreDialog({ backup, onRestored, onClose }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  const [outcome, setOutcome] = useState<string>();
  const restore = () => attempt(() => restoreBackup(backup).then(setOutcome).finally(onRestored));
  return (
    <Dialog title={`Restore ${backup.name}`} onClose={onClose}>
      <p role="status">
        {outcome ??
          `Its games, armies, scenarios and house rules are added to yours, and nothing is lost. ${
            edition.hasServer ? "Each game is added afresh, with new links." : ""
          }`}
      </p>
      <Problem error={error} />
      <button
        type="button"
        class="button primary"
        disabled={isBusy}
        onClick={outcome ? onClose : restore}
      >
        {outcome ? "Done" : "Restore"}
      </button>
    </Dialog>
  );
}
