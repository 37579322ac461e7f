import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { entriesOf, partOf, textOf } from "../editor/tree";
import { DialogFoot } from "./DialogFoot";
import { useBuilder } from "./Editing";
import { appointingGeneral, divisionOf, removing, setting } from "./edits";
import { nameOfUnit } from "./lines";
import { DivisionField, type SetKey, Strays, ValueFields } from "./ValueFields";

/** For rules in which a commander goes with a unit, and leads no division. */
function PostField({ value, onChange }: { value: string; onChange: (name: string) => void }) {
  const { checked, army } = useBuilder();
  const names = entriesOf(army.units).map((unit, at) => nameOfUnit(unit, checked.unit(army, at)));
  return (
    <label class="builder-field">
      <span class="eyebrow">Starts with</span>
      <select class="field" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...new Set(["", ...names, value])].map((name) => (
          <option key={name} value={name}>
            {name || "Any unit"}
          </option>
        ))}
      </select>
    </label>
  );
}

export function CommanderDialog({ place, onClose }: { place: number; onClose: () => void }) {
  const { editing, checked, check, army } = useBuilder();
  const entry = entriesOf(army.commanders)[place];
  const [title] = useState(textOf(entry?.name) || "Commander");
  if (!entry) return null;
  const form = check.commanderForm ?? undefined;
  const commander = checked.commander(army, place);
  const set: SetKey = (key, value, isTyping) =>
    editing.apply(
      `the change to ${key} of ${title}`,
      setting(["commanders", place, key], value),
      isTyping,
    );
  const Post = check.hasDivisions ? DivisionField : PostField;
  const apart = ["division", "general", "listed-as"];
  return (
    <Dialog title={title} class="builder-dialog" onClose={onClose}>
      <ValueFields
        parts={form?.parts.filter(({ key }) => !apart.includes(key)) ?? []}
        entry={entry}
        usual={{ points: commander?.points, leadership: commander?.leadership ?? undefined }}
        set={set}
      />
      <Post value={divisionOf(entry)} onChange={(name) => set("division", name || undefined)} />
      {partOf(form, "general") && (
        <label class="builder-tick">
          <input
            type="checkbox"
            checked={entry.general === true}
            onChange={({ currentTarget }) =>
              editing.apply(
                "the change of general",
                appointingGeneral(place, currentTarget.checked),
              )
            }
          />
          The army’s general
        </label>
      )}
      <Strays
        keys={Object.keys(entry).filter((key) => !apart.includes(key) && !partOf(form, key))}
        entry={entry}
        set={set}
      />
      <DialogFoot
        problems={checked.problems(army, "commanders", place)}
        removal="Remove"
        onRemove={() => editing.apply(`removing ${title}`, removing("commanders", [place]))}
        onClose={onClose}
      />
    </Dialog>
  );
}
