import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { restoreBackup } from "./backups";

export function RestoreDialog({ backup, onClose }: { backup: File; onClose: () => void }) {
  const { attempt, isBusy, error } = useAttempt();
  const [outcome, setOutcome] = useState<string>();
  const restore = () => attempt(() => restoreBackup(backup).then(setOutcome));
  return (
    <Dialog title={`Restore ${backup.name}`} onClose={onClose}>
      <p role="status">
        {outcome ??
          "Its games, armies, scenarios, house rules and studies are added to yours, and nothing is lost."}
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
