import { useEffect } from "preact/hooks";
import { BackupButtons } from "../backups/BackupButtons";
import { heldWork } from "../backups/records";
import { useAnswer } from "../server/useAnswer";
import { countFiles, writes } from "./database";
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
import { isOneFile } from "./wasm";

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

export function Keeping() {
  const files = useAnswer(String(writes.value), countFiles);
  const hasWork = files.error !== undefined || !!files.value || heldWork().length > 0;
  useEffect(() => void (hasWork && askToPersist()), [hasWork]);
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
      <p>
        Your games, armies, scenarios, house rules and studies are kept in this browser.{" "}
        {readiness()}
      </p>
      {warning && <p class="notice">{warning}</p>}
      <BackupButtons isEmpty={!hasWork}>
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
      </BackupButtons>
    </section>
  );
}
