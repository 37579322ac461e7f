import { useState } from "preact/hooks";
import { handTo } from "../app/handed";
import { Confirm } from "../components/Confirm";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { FileButton } from "../home/FileButton";
import { useDrop } from "../home/useDrop";
import { PrintButton } from "../print/PrintButton";
import { partOf } from "../protocol/entries";
import type { Entry, TextFile } from "../protocol/generated";
import { readTextFile, saveAs } from "../server/files";
import { checkHouseRules, fetchHouseCards } from "../server/workshop";

interface Props {
  ruleSet: string;
  hasChanges: boolean;
  /** Absent unless the changes have been found sound. */
  house?: TextFile;
  onChange: (changes: Entry) => void;
}

/** A wrong value can be mended on the page. Any other fault refuses the file. */
async function changesIn(ruleSet: string, chosen: File): Promise<Entry> {
  const file = await readTextFile(chosen);
  const { changes, problems } = await checkHouseRules({ ruleSet, file });
  const fatal = problems.find(({ path }) => partOf(changes, String(path[0])) === undefined);
  if (!fatal) return changes;
  throw new Error(fatal.text.includes(file.name) ? fatal.text : `${file.name}: ${fatal.text}`);
}

export function HouseActions({ ruleSet, hasChanges, house, onChange }: Props) {
  const [next, setNext] = useState<{ changes: Entry; fileName?: string } | null>(null);
  const { attempt, error } = useAttempt();
  const open = (file: File) =>
    attempt(async () => {
      const changes = await changesIn(ruleSet, file);
      if (hasChanges) setNext({ changes, fileName: file.name });
      else onChange(changes);
    });
  useDrop(open);
  return (
    <>
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={!house}
          onClick={() => handTo("new", { ruleSet, house })}
        >
          <Icon name="map" /> Play with them
        </button>
        <button
          type="button"
          class="button"
          disabled={!house}
          onClick={() => handTo("lab", { ruleSet, house })}
        >
          <Icon name="flask" /> Study in the lab
        </button>
        <button
          type="button"
          class="button"
          disabled={!house}
          onClick={() => house && saveAs(house.name, house.text)}
        >
          <Icon name="download" /> Save the file
        </button>
        <PrintButton
          isDisabled={!house}
          fetchSheet={() => fetchHouseCards({ ruleSet, file: house })}
        >
          Print the cards
        </PrintButton>
        <FileButton accept=".toml" onFile={open}>
          Open a file…
        </FileButton>
        <button
          type="button"
          class="button quiet"
          disabled={!hasChanges}
          onClick={() => setNext({ changes: {} })}
        >
          Start again
        </button>
      </div>
      <Problem error={error} />
      {next && (
        <Confirm
          title={next.fileName ? `Open ${next.fileName}?` : "Go back to the published rules?"}
          verb="Discard my changes"
          isDangerous
          onConfirm={async () => onChange(next.changes)}
          onClose={() => setNext(null)}
        >
          The changes that are now on the page will be lost, unless you have saved their file.
        </Confirm>
      )}
    </>
  );
}
