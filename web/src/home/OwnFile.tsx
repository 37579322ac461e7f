import { Icon } from "../components/Icon";
import type { TextFile } from "../protocol/host";
import { FileButton } from "./FileButton";

interface Props {
  what: string;
  file?: TextFile;
  onChange: (file?: TextFile) => void;
}

/** A TOML file of the player's own, or the button that asks for one. */
export function OwnFile({ what, file, onChange }: Props) {
  if (!file) {
    return (
      <FileButton
        accept=".toml"
        onFile={async (chosen) => onChange({ name: chosen.name, text: await chosen.text() })}
      >
        {what}…
      </FileButton>
    );
  }
  return (
    <button type="button" class="button new-game-file" onClick={() => onChange()}>
      <span class="visually-hidden">Remove</span> {what}: {file.name}{" "}
      <Icon name="close" size={16} />
    </button>
  );
}
