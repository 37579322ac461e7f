import { useState } from "preact/hooks";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { addFile, type FileRef } from "../library/library";
import { pageOf } from "../library/places";
import { fileNameOf, saveAs } from "../server/files";
import { hostKey } from "../server/hostKey";

interface Props {
  /** The side's name. */
  side: string;
  toml: string;
  /** Another share has been chosen, and its army has not come yet. */
  isStale: boolean;
}

/** The host keeps an army in his library. Anyone may download it. */
export function KeepArmy({ side, toml, isStale }: Props) {
  const [name, setName] = useState(`${side} survivors`);
  const [kept, setKept] = useState<{ toml: string; file: FileRef }>();
  const { attempt, isBusy, error } = useAttempt();
  const isHost = hostKey.value !== null;
  const file = kept?.toml === toml ? kept.file : undefined;

  function keep() {
    if (isStale || isBusy) return;
    attempt(async () => setKept({ toml, file: await addFile("armies", { name, text: toml }) }));
  }
  return (
    <>
      {isHost && !file && (
        <label class="survivors-name">
          Keep as
          <input
            class="field"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              // The umpire's desk is a form, which this would otherwise submit.
              event.preventDefault();
              keep();
            }}
          />
        </label>
      )}
      {file && <p role="status">“{file.name}” is in your library.</p>}
      <Problem error={error} />
      <div class="row">
        {isHost && !file && (
          <button type="button" class="button primary" disabled={isStale || isBusy} onClick={keep}>
            Keep this army
          </button>
        )}
        {file && (
          <a class="button primary" href={pageOf(file)}>
            Open the army
          </a>
        )}
        <button
          type="button"
          class={isHost ? "button" : "button primary"}
          disabled={isStale}
          onClick={() => saveAs(fileNameOf(name, "toml"), toml)}
        >
          Download
        </button>
      </div>
    </>
  );
}
