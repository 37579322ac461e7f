import type { ComponentChildren } from "preact";
import type { Contender } from "./contenders";

interface Props {
  label: ComponentChildren;
  among: Contender[];
  chosen: Contender;
  onChoose: (id: string) => void;
}

export function ArmyPicker({ label, among, chosen, onChoose }: Props) {
  function group(title: string, isKept: boolean) {
    const members = among.filter((each) => each.isKept === isKept);
    if (members.length === 0) return null;
    return (
      <optgroup label={title}>
        {members.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </optgroup>
    );
  }
  return (
    <label class="army-field">
      <span class="eyebrow">{label}</span>
      <select
        class="field"
        value={chosen.id}
        onChange={(event) => onChoose(event.currentTarget.value)}
      >
        {group("Your armies", true)}
        {group("From the shipped scenarios", false)}
      </select>
    </label>
  );
}
