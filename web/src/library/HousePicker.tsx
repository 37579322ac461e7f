import { filesOn, useLibrary } from "./library";

interface Props {
  ruleSet: string;
  /** A name in the library, or "" for the published rules. */
  value: string;
  onChange: (name: string) => void;
  label?: string;
}

/** The sound house rules that were changed last, or "". */
export const latestHouse = (ruleSet: string) =>
  filesOn("house-rules", ruleSet)
    .filter(({ problem }) => !problem)
    .sort((one, other) => other.modified - one.modified)[0]?.name ?? "";

/** Draws nothing where there is no choice. */
export function HousePicker({ ruleSet, value, onChange, label = "House rules" }: Props) {
  const { library } = useLibrary();
  const files = filesOn("house-rules", ruleSet);
  if (!library || (files.length === 0 && value === "")) return null;
  const isMissing = value !== "" && !files.some(({ name }) => name === value);
  return (
    <label class="stack">
      <span class="eyebrow">{label}</span>
      <select class="field" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">None: the rules as published</option>
        {isMissing && <option value={value}>{value} (not in the library)</option>}
        {files.map(({ name, problem }) => (
          <option key={name} value={name}>
            {problem ? `${name} (has problems)` : name}
          </option>
        ))}
      </select>
    </label>
  );
}
