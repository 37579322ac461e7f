import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { storedUnder } from "../app/storage";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { FileButton } from "../home/FileButton";
import { SeatingDialog } from "../home/SeatingDialog";
import { type Seating, uploadGame } from "../server/api";
import { readTextFile } from "../server/files";
import { backUp, givenBackup, isOneSave, restorings } from "./backups";
import { RestoreDialog } from "./RestoreDialog";
import "./backups.css";

const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });

function give(file?: File) {
  givenBackup.value = file;
}

const close = () => give();

interface Props {
  /** There is nothing to back up. */
  isEmpty?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

export function BackupButtons({ isEmpty = false, children }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  const given = givenBackup.value;
  const backedUp = Number(storedUnder("backed-up").get(""));
  useEffect(() => close, []);
  async function upload(save: File, seating?: Seating) {
    await uploadGame((await readTextFile(save)).text, seating);
    ++restorings.value;
  }
  return (
    <>
      <Problem error={error} />
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={isBusy || isEmpty}
          onClick={() => attempt(backUp)}
        >
          <Icon name="download" /> Back up everything
        </button>
        <FileButton accept=".astragal,.zip,.jsonl" onFile={give}>
          Restore a backup
        </FileButton>
        {children}
      </div>
      {!isEmpty && (
        <small class="muted">
          {backedUp
            ? `The last backup was on ${day.format(backedUp)}.`
            : "This browser has taken no backup yet."}
        </small>
      )}
      {given &&
        // A game's menu calls its save a backup too.
        (isOneSave(given) ? (
          <SeatingDialog
            verb="Upload"
            name={given.name}
            onSeat={(seating) => upload(given, seating)}
            onClose={close}
          />
        ) : (
          <RestoreDialog key={given} backup={given} onClose={close} />
        ))}
    </>
  );
}
