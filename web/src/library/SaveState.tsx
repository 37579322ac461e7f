import { Problem } from "../components/Problem";
import { sentence } from "../text/words";
import type { OpenFile } from "./OpenFile";
import "./library.css";

/** Says nothing while all is well. */
export function SaveState({ file }: { file: OpenFile }) {
  const { error, notice, isAtRisk } = file;
  if (!error.value && !notice.value) return null;
  const advice = isAtRisk.value
    ? " This browser cannot hold it either, so keep the page open."
    : "";
  return (
    <div class="save-state">
      <Problem
        error={
          error.value && `Your latest change is not saved yet. ${sentence(error.value)}${advice}`
        }
      />
      {notice.value && (
        <div class="notice">
          <p role="status">{notice.value}</p>
          <button type="button" class="button" onClick={() => (notice.value = null)}>
            Got it
          </button>
        </div>
      )}
    </div>
  );
}
