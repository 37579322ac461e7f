import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import type { TextFile } from "../protocol/generated";
import { readTextFile } from "../server/files";
import { FileButton } from "./FileButton";
import "./OwnFile.css";

interface Props {
  what: string;
  accept?: string;
  file?: TextFile;
  onChange: (file?: TextFile) => void;
}

/** A file of the player's own, or the button that asks for one. */
export function OwnFile({ what, accept = ".toml", file, onChange }: Props) {
  const { attempt, error } = useAttempt();
  const read = (chosen: File) => attempt(async () => onChange(await readTextFile(chosen)));
  if (!file) {
    return (
      <>
        <FileButton accept={accept} onFile={read}>
          {what}…
        </FileButton>
        <Problem error={error} />
      </>
    );
  }
  return (
    <button type="button" class="button own-file" onClick={() => onChange()}>
      <span class="visually-hidden">Remove</span> {what}: {file.name}{" "}
      <Icon name="close" size={16} />
    </button>
  );
}
