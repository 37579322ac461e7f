import { titled } from "../text/ruleSets";
import { chosenFile } from "./chosen";
import { filesOn, latestFirst, useLibrary } from "./library";
import "./library.css";

interface Props {
  ruleSet: string;
  /** A name in the library, or "" for the published rules. */
  value: string;
  onChange: (name: string) => void;
  label?: string;
}

/** The sound house rules that were changed last, or "". */
export const latestHouse = (ruleSet: string) =>
  latestFirst(filesOn("house-rules", ruleSet)).find(({ problem }) => !problem)?.name ?? "";

/** Draws nothing where there is no choice. */
export function HousePicker({ ruleSet, value, onChange, label = "House rules" }: Props) {
  const { library } = useLibrary();
  const files = filesOn("house-rules", ruleSet);
  if (!library || (files.length === 0 && value === "")) return null;
  const chosen = chosenFile("house-rules", value);
  const isStray = value !== "" && !(chosen && files.includes(chosen));
  const why = chosen?.ruleSet ? `for ${titled(chosen.ruleSet)}` : "not in the library";
  return (
    <label class="stack file-field house-picker">
      <span class="eyebrow">{label}</span>
      <select
        class="field"
        value={isStray ? value : (chosen?.name ?? "")}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        <option value="">None (as published)</option>
        {isStray && <option value={value}>{`${value} (${why})`}</option>}
        {files.map(({ name, problem }) => (
          <option key={name} value={name}>
            {problem ? `${name} (has problems)` : name}
          </option>
        ))}
      </select>
    </label>
  );
}
