import { Problem } from "../components/Problem";
import { sentence } from "../text/words";
import type { OpenFile } from "./OpenFile";

/** Says nothing while all is well. */
export function SaveState({ file }: { file: OpenFile }) {
  const { error, notice, isAtRisk } = file;
  const advice = isAtRisk.value
    ? " This browser cannot hold it either, so keep the page open."
    : "";
  return (
    <>
      <Problem
        error={
          error.value && `Your latest change is not saved yet. ${sentence(error.value)}${advice}`
        }
      />
      {notice.value && (
        <p class="notice" role="status">
          {notice.value}
        </p>
      )}
    </>
  );
}
