import { useState } from "preact/hooks";
import { forget } from "../app/storage";
import { Confirm } from "../components/Confirm";
import { saveAs } from "../server/files";
import { sentence } from "../text/words";
import { whyStranded } from "./movingIn";
import { heldWork } from "./records";
import "../library/library.css";

const kinds: Record<string, string> = {
  army: "An army",
  draft: "A scenario",
  house: "House rules",
};

const titleOf = (key: string) => `${kinds[key.slice(0, key.indexOf("."))]} (${key})`;

/** The browser's records that could not move into the library. They stay until they are discarded. */
export function Stranded() {
  const [doomed, setDoomed] = useState<string>();
  const records = heldWork();
  if (records.length === 0) return null;
  return (
    <section class="stack">
      <h2>Left in this browser</h2>
      <p class="muted">
        These could not be moved into the library. Each is tried again at your next visit.
      </p>
      <ul class="panel file-list" aria-label="Left in this browser">
        {records.map(([key, text]) => (
          <li key={key} class="file-row">
            <div class="file-about">
              <h3>{titleOf(key)}</h3>
              <p class="muted">
                {sentence(whyStranded.value[key] ?? "it is damaged, or from a newer Astragal")}
              </p>
            </div>
            <div class="file-actions">
              <button
                type="button"
                class="button quiet"
                aria-label={`Download ${key}`}
                onClick={() => saveAs(`${key}.json`, text)}
              >
                Download
              </button>
              <button
                type="button"
                class="button quiet"
                aria-label={`Discard ${key}`}
                onClick={() => setDoomed(key)}
              >
                Discard
              </button>
            </div>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Discard this?"
          verb="Discard"
          isDangerous
          onConfirm={async () => forget(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {titleOf(doomed)} will be erased from this browser for good. Download it first if you may
          want it again.
        </Confirm>
      )}
    </section>
  );
}
