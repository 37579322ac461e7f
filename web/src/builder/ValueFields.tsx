// The controls for the keys of a unit or a commander, made from the engine's form.

import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { NumberField } from "../components/NumberField";
import { entryOf, figureOf, isSameName, listOf, textOf, withValue } from "../editor/tree";
import { labelAt } from "../editor/words";
import type { Entry, Form, Value } from "../protocol/generated";
import { labelled } from "../text/words";
import { useBuilder } from "./Editing";

export type SetKey = (key: string, value: Value | undefined, isTyping?: boolean) => void;

interface Props {
  form: Form;
  value?: Value;
  /** What holds if it is left blank. */
  usual?: Value;
  onChange: (value: Value | undefined, isTyping?: boolean) => void;
}

const labelOf = ({ key, kind }: Form) =>
  labelAt(["units", key], kind) + (kind === "length" ? " (inches)" : "");

function Select({ form, value, usual, onChange }: Props) {
  const { check } = useBuilder();
  const typeName = (key: Value) => check.troopTypes.find(({ entry }) => entry.troop === key)?.unit;
  const textFor = (choice: Value) => {
    if (typeof choice === "boolean") return choice ? "Yes" : "No";
    return (form.key === "troop" && typeName(choice)?.name) || labelled(textOf(choice));
  };
  const choices: Value[] = form.kind === "flag" ? [true, false] : [...form.choices];
  // What the file says is shown, even if it is not on offer.
  if (value !== undefined && !choices.some((it) => isSameName(it, value))) choices.unshift(value);
  return (
    <select
      class="field"
      value={value === undefined ? -1 : choices.findIndex((it) => isSameName(it, value))}
      onChange={({ currentTarget }) => onChange(choices[Number(currentTarget.value)])}
    >
      {(!form.required || value === undefined) && (
        <option value={-1}>{usual === undefined ? "As usual" : `${textFor(usual)} (usual)`}</option>
      )}
      {choices.map((choice, at) => (
        <option key={at} value={at}>
          {textFor(choice)}
        </option>
      ))}
    </select>
  );
}

function Ticks({ form, value, usual, onChange }: Props) {
  const ticked = listOf(value ?? usual);
  return (
    <fieldset class="builder-wide">
      <legend class="eyebrow">{labelOf(form)}</legend>
      <div class="row">
        {form.choices.map((choice) => {
          const others = ticked.filter((each) => !isSameName(each, choice));
          const isTicked = others.length < ticked.length;
          return (
            <label key={choice} class="builder-tick">
              <input
                type="checkbox"
                checked={isTicked}
                onChange={() => onChange(isTicked ? others : [...others, choice])}
              />
              {labelled(choice)}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

/** Names with commas between them. */
function Names({ value, onChange }: Props) {
  const [typed, setTyped] = useState("");
  const namesIn = (text: string) => text.split(",").flatMap((name) => name.trim() || []);
  const written = listOf(value).map(textOf).join(", ");
  return (
    <input
      class="field"
      autocomplete="off"
      value={namesIn(typed).join(", ") === written ? typed : written}
      onInput={({ currentTarget }) => {
        const names = namesIn(currentTarget.value);
        setTyped(currentTarget.value);
        onChange(names.length > 0 ? names : undefined, true);
      }}
    />
  );
}

function Control(props: Props) {
  const { form, value, usual, onChange } = props;
  if (form.kind === "choice" || form.kind === "flag") return <Select {...props} />;
  if (form.kind === "texts") return <Names {...props} />;
  if (form.kind === "number" || form.kind === "length") {
    const isWhole = form.kind === "number";
    return (
      <NumberField
        isWhole={isWhole}
        least={isWhole ? form.least : 0}
        most={isWhole ? form.most : undefined}
        placeholder={textOf(usual)}
        value={figureOf(value)}
        onFigure={(figure) => onChange(figure === "" ? undefined : figure, true)}
      />
    );
  }
  return (
    <input
      class="field"
      autocomplete="off"
      placeholder={textOf(usual)}
      value={textOf(value)}
      onInput={({ currentTarget }) => onChange(currentTarget.value || undefined, true)}
    />
  );
}

function Table({ form, value, usual, onChange }: Props) {
  const set: SetKey = (key, part, isTyping) => {
    const table = withValue(entryOf(value), [key], part);
    onChange(Object.keys(table).length > 0 ? table : undefined, isTyping);
  };
  return (
    <fieldset class="builder-wide builder-table">
      <legend class="eyebrow">{labelOf(form)}</legend>
      <ValueFields parts={form.parts} entry={entryOf(value)} usual={entryOf(usual)} set={set} />
    </fieldset>
  );
}

function Field(props: Props) {
  const { form } = props;
  if (form.kind === "table") return <Table {...props} />;
  if (form.kind === "choices") return <Ticks {...props} />;
  const isWide = form.kind === "text" || form.kind === "texts" || form.key === "troop";
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Control draws one
    <label class={isWide ? "builder-field builder-wide" : "builder-field"}>
      <span class="eyebrow">{labelOf(form)}</span>
      <Control {...props} />
    </label>
  );
}

interface FieldsProps {
  parts: Form[];
  entry: Entry;
  usual: Entry;
  set: SetKey;
}

export function ValueFields({ parts, entry, usual, set }: FieldsProps) {
  return (
    <div class="builder-fields">
      {parts
        .filter(({ kind }) => kind !== "list")
        .map((form) => (
          <Field
            key={form.key}
            form={form}
            value={entry[form.key]}
            usual={entry[form.key] === undefined ? (usual[form.key] ?? form.usual) : undefined}
            onChange={(value, isTyping) => set(form.key, value, isTyping)}
          />
        ))}
    </div>
  );
}

/** Keys that no field shows, such as one that is misspelt in a file. */
export function Strays({ keys, entry, set }: { keys: string[]; entry: Entry; set: SetKey }) {
  return (
    <>
      {keys.map((key) => (
        <div key={key} class="row">
          <span>
            <b>{key}</b> = {textOf(entry[key])}
          </span>
          <button type="button" class="button" onClick={() => set(key, undefined)}>
            <Icon name="bin" /> Remove “{key}”
          </button>
        </div>
      ))}
    </>
  );
}

interface DivisionProps {
  value: string;
  onChange: (name: string) => void;
}

export function DivisionField({ value, onChange }: DivisionProps) {
  const { editing } = useBuilder();
  const names = ["", ...editing.divisions];
  return (
    <label class="builder-field">
      <span class="eyebrow">Division</span>
      <select
        class="field"
        value={names.findIndex((name) => isSameName(name, value))}
        onChange={(event) =>
          onChange(names[Number(event.currentTarget.value)] ?? editing.addDivision())
        }
      >
        {[...names, "A new division"].map((name, at) => (
          <option key={at} value={at}>
            {name || "No division"}
          </option>
        ))}
      </select>
    </label>
  );
}
