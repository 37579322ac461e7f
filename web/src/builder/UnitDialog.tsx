import { useMemo, useRef, useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { entriesOf, isSameName, listOf, partOf, textOf, withValue } from "../editor/tree";
import type { Entry, PricedUnit } from "../protocol/generated";
import { counted, sentence, signed } from "../text/words";
import { DialogFoot } from "./DialogFoot";
import { useBuilder } from "./Editing";
import { changing, divisionOf, type Edit, inDivision, removing, withOption } from "./edits";
import { nameOfUnit } from "./lines";
import { UnitRules } from "./UnitRules";
import type { Checked } from "./useCheck";
import { DivisionField, type SetKey, Strays, ValueFields } from "./ValueFields";

/** Keys that have controls of their own, or that only the engine reads. */
const apart = ["name", "division", "rules", "options", "listed-as"];

interface OptionsProps {
  entry: Entry;
  unit: PricedUnit | null;
  onTake: (index: number, isTaken: boolean) => void;
}

function Options({ entry, unit, onTake }: OptionsProps) {
  const options = entriesOf(entry.options).map((option, index) => ({ option, index }));
  const groupOf = (option: Entry) => textOf(option["one-of"]);
  return (
    <>
      {[...new Set(options.map(({ option }) => groupOf(option)))].map((group) => (
        <fieldset key={group}>
          <legend class="eyebrow">{group ? `${group}: one at most` : "Options"}</legend>
          {options
            .filter(({ option }) => groupOf(option) === group)
            .map(({ option, index }) => {
              const priced = unit?.options[index];
              const isTaken = option.taken === true;
              const refusal = isTaken ? null : priced?.refusal;
              const effect = isSameName(priced?.effect, option.name) ? "" : priced?.effect;
              return (
                <label key={index} class="builder-tick" data-repeats>
                  <input
                    type="checkbox"
                    checked={isTaken}
                    disabled={!!refusal}
                    onChange={() => onTake(index, !isTaken)}
                  />
                  <span>
                    <b>{textOf(option.name)}</b>
                    <small class="muted">{refusal ? sentence(refusal) : effect}</small>
                  </span>
                  {priced && !refusal && <span class="builder-price">{signed(priced.points)}</span>}
                </label>
              );
            })}
        </fieldset>
      ))}
    </>
  );
}

/** The commanders who start with these units. They know them by name, so a new name must reach them. */
function followersOf(places: number[], army: Entry, checked: Checked): number[] {
  const names = entriesOf(army.units).map((unit, at) => nameOfUnit(unit, checked.unit(army, at)));
  const name = names[places[0] ?? 0];
  const isShared = names.some((other, at) => !places.includes(at) && isSameName(other, name));
  if (checked.check.hasDivisions || isShared) return [];
  return entriesOf(army.commanders).flatMap((it, at) => (isSameName(it.division, name) ? at : []));
}

interface Props {
  /** Those of units that are alike. Each change is made to them all. */
  places: number[];
  onPlaces: (places: number[]) => void;
  onClose: () => void;
}

export function UnitDialog({ places, onPlaces, onClose }: Props) {
  const { editing, checked, check, army } = useBuilder();
  const [first = 0] = places;
  const entry = entriesOf(army.units)[first];
  const unit = checked.unit(army, first);
  const problems = checked.problems(army, "units", first);
  // A half-typed number makes the unit unreadable, and its fields must not change meanwhile.
  const lastRead = useRef(unit);
  lastRead.current = unit ?? lastRead.current;
  const [title] = useState(nameOfUnit(entry ?? {}, unit));
  const [beganFaulty] = useState(problems.length > 0);
  const followers = useMemo(() => followersOf(places, army, checked), [places]);
  if (!entry) return null;

  const type = check.troopTypes.find(
    (it) => entry.troop && isSameName(it.entry.troop, entry.troop),
  );
  const change = (what: string, how: (unit: Entry) => Entry, isTyping?: boolean) =>
    editing.apply(`the change to ${what} of ${title}`, changing("units", places, how), isTyping);
  const set: SetKey = (key, value, isTyping) =>
    change(key, (each) => withValue(each, [key], value), isTyping);

  const renaming =
    (name: string): Edit =>
    (before) => {
      const after = changing("units", places, (it) => withValue(it, ["name"], name || undefined));
      const post = name || type?.unit.name || "";
      if (followers.length === 0) return after(before);
      return changing("commanders", followers, (it) => inDivision(it, post))(after(before));
    };

  const parts = check.unitForm.parts.filter(({ key }) => !apart.includes(key));
  const strays = Object.keys(entry).filter(
    (it) => !apart.includes(it) && !partOf(check.unitForm, it),
  );
  return (
    <Dialog title={title} class="builder-dialog" onClose={onClose}>
      {places.length > 1 && (
        <div class="builder-division">
          <span>For {places.length} units</span>
          <button type="button" class="button" onClick={() => onPlaces(places.slice(-1))}>
            Change only one
          </button>
        </div>
      )}
      <Options
        entry={entry}
        unit={lastRead.current}
        onTake={(index, isTaken) => change("options", (it) => withOption(it, index, isTaken))}
      />
      <p>
        <b>{lastRead.current && counted(lastRead.current.points, "point")}</b>{" "}
        <span class="muted">{lastRead.current?.summary}</span>
      </p>
      <div class="builder-fields">
        <label class="builder-field">
          <span class="eyebrow">Name</span>
          <input
            class="field"
            autocomplete="off"
            placeholder={type?.unit.name}
            value={textOf(entry.name)}
            onInput={(event) =>
              editing.apply(`renaming ${title}`, renaming(event.currentTarget.value), true)
            }
          />
        </label>
        {check.hasDivisions && (
          <DivisionField
            value={divisionOf(entry)}
            onChange={(name) => set("division", name || undefined)}
          />
        )}
      </div>
      <UnitRules
        choices={partOf(check.unitForm, "rules")?.choices ?? []}
        rules={listOf(entry.rules ?? type?.unit.inForce.rules)}
        onChange={(rules) => set("rules", rules)}
      />
      {entry.points !== undefined && (
        <small class="muted">
          Its price is fixed, so only options add to it. Clear Points, below, to have the formula
          price its rules and values.
        </small>
      )}
      <details class="builder-values" open={beganFaulty || !type}>
        <summary>Values and price</summary>
        <div class="stack">
          <ValueFields
            parts={parts}
            entry={entry}
            usual={lastRead.current?.inForce ?? {}}
            set={set}
          />
          <small class="muted">{lastRead.current && sentence(lastRead.current.working)}</small>
        </div>
      </details>
      <Strays keys={strays} entry={entry} set={set} />
      <DialogFoot
        problems={problems}
        removal={places.length > 1 ? `Remove these ${places.length}` : "Remove"}
        onRemove={() => editing.apply(`removing ${title}`, removing("units", places))}
        onClose={onClose}
      />
    </Dialog>
  );
}
