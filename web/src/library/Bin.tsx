import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { route } from "../app/route";
import { Confirm } from "../components/Confirm";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import type { BinnedFile, LibraryFile } from "../protocol/generated";
import { restore } from "./actions";
import { dateOf, joined, shelfWords } from "./facts";
import { fileAt, purgeFile } from "./library";
import { pageOf } from "./places";

function BinnedRow({ file, onRestored }: { file: BinnedFile; onRestored: Restored }) {
  const { attempt, isBusy, error } = useAttempt();
  const [isAsking, setAsking] = useState(false);
  const { id, name, kind, wasReplaced } = file;
  return (
    <li class="file-row">
      <div class="file-about">
        <h3>{name}</h3>
        <p class="muted">
          {joined([shelfWords[kind].one, wasReplaced && "an earlier version", dateOf(file)])}
        </p>
      </div>
      <div class="row">
        <button
          type="button"
          class="button"
          aria-label={`Restore ${name}`}
          disabled={isBusy}
          onClick={() => attempt(() => restore(id).then(onRestored))}
        >
          Restore
        </button>
        <button
          type="button"
          class="button quiet"
          aria-label={`Delete for good: ${name}`}
          onClick={() => setAsking(true)}
        >
          Delete for good
        </button>
      </div>
      <Problem error={error} />
      {isAsking && (
        <Confirm
          title="Delete this for good?"
          verb="Delete"
          isDangerous
          onConfirm={() => purgeFile(id)}
          onClose={() => setAsking(false)}
        >
          “{name}” will leave the bin, and cannot be brought back.
        </Confirm>
      )}
    </li>
  );
}

type Restored = (file: LibraryFile) => void;

/** `#/library?bin` opens it. */
export function Bin({ files }: { files: BinnedFile[] }) {
  const [restored, setRestored] = useState<LibraryFile>();
  const bin = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (!bin.current || !route.value.query.has("bin")) return;
    bin.current.open = true;
    bin.current.scrollIntoView();
  }, [route.value]);
  return (
    <details ref={bin} class="file-bin">
      <summary>
        <h2>Bin</h2> <span class="muted">({files.length})</span>
      </summary>
      <div class="stack">
        <p class="muted">
          What you delete or write over waits here. The oldest go when the bin is full.
        </p>
        {restored && fileAt(restored) && (
          <p class="notice" role="status">
            Restored as <a href={pageOf(restored)}>{restored.name}</a>.
          </p>
        )}
        {files.length > 0 && (
          <ul class="panel file-list" aria-label="Bin">
            {files.map((file) => (
              <BinnedRow key={file.id} file={file} onRestored={setRestored} />
            ))}
          </ul>
        )}
      </div>
    </details>
  );
}
