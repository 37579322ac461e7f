import { Dialog } from "../components/Dialog";
import type { Desk, Doubt } from "./desk";
import "./SkipDialog.css";

/** Asks before a task passes over what is owed. Enter, Escape and a tap outside all stay. */
export function SkipDialog({ desk, doubt }: { desk: Desk; doubt: Doubt }) {
  const stay = () => desk.stay();
  return (
    <Dialog title="Pass over what is still due?" onClose={stay}>
      <ul class="skipped-dues" aria-label="Still due">
        {doubt.dues.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <p class="muted">If you go on, the log will say that you passed over these.</p>
      <div class="row">
        <button type="button" class="button primary" autofocus onClick={stay}>
          Stay in this phase
        </button>
        <button type="button" class="button" onClick={() => desk.goOn(doubt)}>
          Go on anyway
        </button>
      </div>
    </Dialog>
  );
}
