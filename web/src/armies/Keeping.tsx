import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { factsOf } from "../library/facts";
import {
  addFile,
  copyFile,
  filesOn,
  refreshLibrary,
  renameFile,
  replaceFile,
} from "../library/library";
import { inTurn } from "../library/OpenFile";
import { pageOf } from "../library/places";
import type { Imported, LibraryFile } from "../protocol/generated";
import { fileNameOf, saveAs } from "../server/files";

/** The library tells no names apart by case or accent, and writes a slash as a dash. */
async function namesakeOf({ name }: Imported): Promise<LibraryFile | undefined> {
  await refreshLibrary();
  const wanted = name.replace(/[/\\]/g, "-");
  return filesOn("armies").find(
    (file) => file.name.localeCompare(wanted, "en", { sensitivity: "base" }) === 0,
  );
}

async function keepBeside(namesake: LibraryFile, { name, toml }: Imported): Promise<LibraryFile> {
  const added = await addFile("armies", { name, text: toml });
  // The library gives back the namesake itself if the two are alike.
  if (added.name === namesake.name) return copyFile(added);
  // This writes the new name inside the file too, so that the two differ on the table.
  return renameFile(added, added.name);
}

interface Props {
  army: Imported;
  /** While it is, `army` is not what the player has asked for. */
  isPending: boolean;
  /** Called with the address of the army's page. */
  onKept: (address: string) => void;
  onBuild: () => void;
}

/** The ways to go on from a preview. */
export function Keeping({ army, isPending, onKept, onBuild }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  const [namesake, setNamesake] = useState<LibraryFile>();
  const keep = async (write: () => Promise<LibraryFile>) => onKept(pageOf(await inTurn(write)));

  async function keepOrAsk() {
    const found = await namesakeOf(army);
    if (found) setNamesake(found);
    else await keep(() => addFile("armies", { name: army.name, text: army.toml }));
  }

  const action = (text: string, work: () => Promise<unknown>, isMain = false) => (
    <button
      type="button"
      class={isMain ? "button primary" : "button"}
      disabled={isBusy || isPending}
      onClick={() => attempt(work)}
    >
      {text}
    </button>
  );

  return (
    <>
      <div class="row">
        {!army.isCatalogue && action("Keep this army", keepOrAsk, true)}
        {action("Build an army from this list", async () => onBuild(), army.isCatalogue)}
        <button
          type="button"
          class="button"
          disabled={isPending}
          onClick={() => saveAs(fileNameOf(army.name, "toml"), army.toml)}
        >
          <Icon name="download" /> Save as TOML
        </button>
      </div>
      {!namesake && <Problem error={error} />}
      {namesake && (
        <Dialog title="You have an army of this name" onClose={() => setNamesake(undefined)}>
          <p class="army-wrap">
            The library has “{namesake.name}” ({factsOf(namesake) || "a draft"}). If you replace it,
            it goes to the bin.
          </p>
          <Problem error={error} />
          <div class="row">
            {action("Keep both", () => keep(() => keepBeside(namesake, army)), true)}
            {action("Replace it", () => keep(() => replaceFile(namesake, army.toml)))}
          </div>
        </Dialog>
      )}
    </>
  );
}
