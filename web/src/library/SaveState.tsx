import { Problem } from "../components/Problem";
import type { OpenFile } from "./OpenFile";

/** Says nothing while all is well. */
export function SaveState({ file }: { file: OpenFile }) {
  const { error, notice } = file;
  return (
    <>
      <Problem error={error.value && `Your latest change is not saved yet: ${error.value}`} />
      {notice.value && (
        <p class="notice" role="status">
          {notice.value}
        </p>
      )}
    </>
  );
}
