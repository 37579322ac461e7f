import type { ComponentChildren } from "preact";
import { type Contender, isReady } from "./contenders";

interface Props {
  label: ComponentChildren;
  among: Contender[];
  chosen: Contender;
  onChoose: (id: string) => void;
}

export function ArmyPicker({ label, among, chosen, onChoose }: Props) {
  const all = among.some(({ id }) => id === chosen.id) ? among : [chosen, ...among];
  function group(title: string, from: Contender["from"]) {
    const members = all.filter((each) => each.from === from);
    if (members.length === 0) return null;
    return (
      <optgroup label={title}>
        {members.map((member) => (
          <option key={member.id} value={member.id} disabled={!isReady(member)}>
            {member.title}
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
        {group("Your armies", "library")}
        {group("From the shipped lists", "list")}
        {group("From the shipped scenarios", "scenario")}
      </select>
    </label>
  );
}
