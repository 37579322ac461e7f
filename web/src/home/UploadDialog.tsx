import { useState } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Dialog } from "../components/Dialog";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import type { Mode } from "../protocol/host";
import type { Side } from "../protocol/table";
import { uploadGame } from "../server/api";
import { readTextFile } from "../server/files";
import { ModeCards } from "./ModeCards";
import { modes } from "./modes";
import { OptionCard } from "./OptionCard";

interface Props {
  file: File;
  onUploaded: () => void;
  onClose: () => void;
}

const onScreen: Mode[] = ["computer", "shared", "friend", "master"];

/** A save holds no links, so a game that was played on screen can be seated afresh. */
export function UploadDialog({ file, onUploaded, onClose }: Props) {
  const [mode, setMode] = useState<Mode>();
  const [side, setSide] = useState<Side>(0);
  const { attempt, isBusy, error } = useAttempt();

  async function upload() {
    await uploadGame((await readTextFile(file)).text, mode && { mode, side });
    onUploaded();
    onClose();
  }

  return (
    <Dialog title={`Upload ${file.name}`} onClose={onClose}>
      <fieldset class="option-cards" aria-label="How will it go on?">
        <OptionCard
          group="mode"
          title="As it was"
          isChosen={!mode}
          onChoose={() => setMode(undefined)}
        >
          <span class="muted">A game that was with a friend goes on at one screen.</span>
        </OptionCard>
        <ModeCards offered={onScreen} chosen={mode} onChoose={setMode} />
      </fieldset>
      {mode && modes[mode].hasSide && (
        <Choice<Side>
          label="Your side"
          options={[
            { value: 0, text: "I have the first side" },
            { value: 1, text: "I have the second" },
          ]}
          value={side}
          onChange={setSide}
        />
      )}
      <Problem error={error} />
      <button
        type="button"
        class="button primary"
        disabled={isBusy}
        onClick={() => attempt(upload)}
      >
        Upload
      </button>
    </Dialog>
  );
}
