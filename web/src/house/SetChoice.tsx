import { go } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { FileButton } from "../home/FileButton";
import { useDrop } from "../home/useDrop";
import { FileActions } from "../library/FileActions";
import { addHouseDraft } from "../library/fromDisk";
import type { OpenFile } from "../library/OpenFile";
import { pageOf } from "../library/places";
import { JustDeleted } from "./JustDeleted";
import { beginSet, setsFor } from "./sets";

interface Props {
  file: OpenFile;
  ruleSet: string;
  /** The end of the address, which another set keeps so that their odds can be compared. */
  roll: string;
}

/** Which set is shown, what can be done to it as a whole, and the ways to add another. */
export function SetChoice({ file, ruleSet, roll }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  const show = (name: string, rest = roll) => go(pageOf({ kind: "house-rules", name }) + rest);
  const open = (chosen: File) =>
    attempt(async () => {
      const added = await addHouseDraft(chosen, ruleSet);
      show(added.name, added.ruleSet === ruleSet ? roll : "");
    });
  const add = () =>
    attempt(async () => {
      const fresh = beginSet(ruleSet);
      await fresh.keep();
      show(fresh.name.peek());
    });
  useDrop(open);

  const name = file.name.value;
  const names = setsFor(ruleSet).map((each) => each.name);
  const isListed = file.isInLibrary.value && names.includes(name);
  return (
    <>
      <div class="row house-sets">
        <label class="stack file-field">
          <span class="eyebrow">Your sets</span>
          <select
            class="field"
            value={isListed ? name : ""}
            onChange={(event) => show(event.currentTarget.value)}
          >
            {!isListed && <option value="">{file.isInLibrary.value ? name : "None yet"}</option>}
            {names.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        </label>
        {isListed && (
          <FileActions
            file={file.ref()}
            onCopied={show}
            onDeleted={() => go(`#/house/${ruleSet}${roll}`)}
          />
        )}
        {!file.isInLibrary.value && (
          <p class="muted house-unbegun">Change anything to begin one.</p>
        )}
        <div class="row">
          {file.isInLibrary.value && (
            <button type="button" class="button" disabled={isBusy} onClick={add}>
              <Icon name="plus" /> New set
            </button>
          )}
          <FileButton accept=".toml" onFile={open}>
            Open a file…
          </FileButton>
        </div>
      </div>
      <Problem error={error} />
      <JustDeleted />
    </>
  );
}
