import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";

interface Props {
  label: string;
  value: string;
  /** It may be given the name as it stands. It may throw, to say why a name cannot be had. */
  onRename: (name: string) => unknown;
}

/** A name that takes effect once it is whole, since a part of it could be another's. */
export function NameField({ label, value, onRename }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const { attempt, error } = useAttempt();
  const unsent = useRef<string | null>(null);
  const commit = useRef(() => {});
  commit.current = () => {
    const name = unsent.current?.trim();
    if (name === undefined) return;
    unsent.current = null;
    attempt(async () => {
      await onRename(name || value);
      if (unsent.current === null) setTyped(null);
    });
  };
  // Safari leaves the focus in a field when a button is tapped, even one that closes its dialog.
  useEffect(() => () => commit.current(), []);
  return (
    <div class="builder-field">
      <label class="builder-field">
        <span class="eyebrow">{label}</span>
        <input
          class="field"
          autocomplete="off"
          enterKeyHint="done"
          value={typed ?? value}
          onInput={({ currentTarget }) => {
            unsent.current = currentTarget.value;
            setTyped(currentTarget.value);
          }}
          onBlur={() => commit.current()}
          onKeyDown={({ key }) => key === "Enter" && commit.current()}
        />
      </label>
      <Problem error={error} />
    </div>
  );
}
