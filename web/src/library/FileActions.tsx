import { useState } from "preact/hooks";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { copy, discard, download, rename } from "./actions";
import type { FileRef } from "./library";
import { RenameDialog } from "./RenameDialog";
import "./library.css";

interface Props {
  file: FileRef;
  /** These are for the file's own page, whose address has to follow. */
  onRenamed?: (name: string) => void;
  onCopied?: (name: string) => void;
  onDeleted?: () => void;
}

export function FileActions({ file, onRenamed, onCopied, onDeleted }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  const [isRenaming, setRenaming] = useState(false);
  const action = (verb: string, onClick: () => void) => (
    <button
      type="button"
      class="button quiet"
      aria-label={`${verb} ${file.name}`}
      // A disabled button would lose the focus.
      aria-disabled={isBusy}
      onClick={() => isBusy || onClick()}
    >
      {verb}
    </button>
  );
  return (
    <>
      <div class="file-actions">
        {action("Rename", () => setRenaming(true))}
        {action("Copy", () => attempt(() => copy(file).then(({ name }) => onCopied?.(name))))}
        {action("Download", () => attempt(() => download(file)))}
        {action("Delete", () => attempt(() => discard(file).then(onDeleted)))}
      </div>
      <Problem error={error} />
      {isRenaming && (
        <RenameDialog
          name={file.name}
          onRename={(name) => rename(file, name).then(onRenamed)}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
