import { useEffect } from "preact/hooks";
import { storedUnder, tryToStore } from "../app/storage";
import { packBackup } from "../backups/format";
import { isWork, keptRecords } from "../backups/kept";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { FileButton } from "../home/FileButton";
import { saveAs } from "../server/files";
import {
  askToPersist,
  installPrompt,
  isCached,
  isInstalled,
  isPersistent,
  isSafari,
  takeUpdate,
  update,
} from "./device";
import { storedGames } from "./games";
import { isOneFile } from "./wasm";
import "./Keeping.css";

const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" });
/** As 2027-01-31. */
const dayInName = new Intl.DateTimeFormat("sv-SE");

async function backUp(): Promise<void> {
  const backup = packBackup({ games: await storedGames(), kept: keptRecords() });
  saveAs(`backup-${dayInName.format()}.astragal`, backup);
  tryToStore("backed-up", String(Date.now()));
}

function readiness(): string {
  if (isOneFile) return "They are not in this file, and may not follow it if you move it.";
  if (isCached.value) return "Astragal is stored here too, and starts with no network.";
  return isSecureContext
    ? "Astragal itself is not stored here yet, so it needs a network to start."
    : "This address is not HTTPS, so Astragal itself cannot be stored here.";
}

/** Null if the browser has promised to keep the data. */
function risk(hasWork: boolean): string | null {
  if (isSafari && !isInstalled) {
    const cause = "Safari may erase all of this after a week in which you do not open Astragal.";
    return isOneFile
      ? `${cause} Take a backup after each game.`
      : `${cause} To stop that, choose Share, and then Add to Home Screen or Add to Dock. ` +
          "That copy starts empty, so take a backup here and restore it there.";
  }
  if (isPersistent.value || !hasWork) return null;
  const remedy =
    isOneFile || isInstalled ? "Take" : "Install Astragal to make that unlikely, and take";
  return `The browser may erase all of this if the device runs short of space. ${remedy} a backup now and then.`;
}

interface Props {
  /** How many there are, unless the engine could not say. */
  games?: number;
  onRestore: (backup: File) => void;
}

export function Keeping({ games, onRestore }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  const hasWork = games !== 0 || [...keptRecords().keys()].some(isWork);
  useEffect(() => void (hasWork && askToPersist()), [hasWork]);
  const backedUp = Number(storedUnder("backed-up").get(""));
  const warning = risk(hasWork);
  const newer = update.value;
  const installer = installPrompt.value;
  function install() {
    installPrompt.value = null;
    installer?.prompt();
  }

  return (
    <section class="keeping panel stack" aria-labelledby="keeping-title">
      <h2 id="keeping-title">On this device</h2>
      <p>Your games, armies, scenarios and house rules are kept in this browser. {readiness()}</p>
      {warning && <p class="notice">{warning}</p>}
      <Problem error={error} />
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={isBusy || !hasWork}
          onClick={() => attempt(backUp)}
        >
          <Icon name="download" /> Back up everything
        </button>
        <FileButton accept=".astragal,.zip,.jsonl" onFile={onRestore}>
          Restore a backup
        </FileButton>
        {installer && (
          <button type="button" class="button" onClick={install}>
            Install Astragal
          </button>
        )}
        {newer && (
          <button type="button" class="button primary" onClick={() => takeUpdate(newer)}>
            Start the new version
          </button>
        )}
      </div>
      {hasWork && (
        <small class="muted">
          {backedUp ? `The last backup was on ${day.format(backedUp)}.` : "There is no backup yet."}
        </small>
      )}
    </section>
  );
}
