// The control for each kind of value that is not made of entries.

import { useState } from "preact/hooks";
import { NumberField } from "../components/NumberField";
import { keyFor, nameIn, specialRules } from "../house/own";
import type { Form, Value, Workshop } from "../protocol/generated";
import { alphabetical, capitalised, labelled } from "../text/words";
import { useBench } from "./bench";
import { Frame, Group, type Wiring } from "./Frame";
import { namesFor } from "./names";
import { PointField, PointsField } from "./PointFields";
import {
  compass,
  degreesOf,
  figureOf,
  isSameName,
  listOf,
  type Path,
  textOf,
  valueAt,
} from "./tree";
import { usualAt } from "./usual";
import { labelAt } from "./words";

interface Props {
  form: Form;
  path: Path;
}

interface PickProps extends Partial<Wiring> {
  options: [value: Value, text: string][];
  value: Value | undefined;
  /** What no choice is called, if there may be none. */
  blank?: string;
  onPick: (value?: Value) => void;
}

/** A value that is not on offer is shown too, so that the field never hides what the file says. */
function Pick({ options, value, blank, onPick, ...wiring }: PickProps) {
  const all: [Value | undefined, string][] = [...options];
  if (blank !== undefined) all.unshift([undefined, blank]);
  if (!all.some(([each]) => each === value)) all.unshift([value, textOf(value) || "Choose…"]);
  const chosen = all.findIndex(([each]) => each === value);
  return (
    <select
      class="field"
      {...wiring}
      value={chosen}
      onChange={({ currentTarget }) => onPick(all[currentTarget.selectedIndex]?.[0])}
    >
      {all.map(([, text], index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Special rules and types go by the names that the data gives them. */
function namerFor({ key, choices }: Form, workshop: Workshop): (choice: string) => string {
  const { data } = workshop;
  const holdsAll = (table: string) => choices.every((each) => keyFor(data, table, each));
  const table =
    key === "rules" ? specialRules : workshop.typeTables.map((each) => each.key).find(holdsAll);
  return (choice) => {
    const found = table && keyFor(data, table, choice);
    return table && found ? capitalised(nameIn(data, table, found)) : labelled(choice);
  };
}

function optionsOf(
  form: Form,
  names: string[] | null,
  workshop: Workshop,
): PickProps["options"] | null {
  if (names) return names.map((name) => [name, name]);
  if (form.kind === "choice") {
    const nameOf = namerFor(form, workshop);
    return form.choices.map((each) => [each, nameOf(each)]);
  }
  if (form.key === "edge") return compass.map((point, at) => [at * 45, labelled(point)]);
  if (form.kind !== "flag") return null;
  // Not a checkbox, since some flags are true unless the file says otherwise.
  return [
    [true, "Yes"],
    [false, "No"],
  ];
}

function Ticks({ form, path }: Props) {
  const bench = useBench();
  const value = valueAt(bench.scenario, path);
  // A list takes the place of the type's, so the first tick must not drop what the type has.
  const usual = usualAt(bench.scenario, path, bench.workshop);
  const ticked = listOf(value ?? usual).map(
    (each) => form.choices.find((it) => isSameName(it, each)) ?? textOf(each),
  );
  const nameOf = namerFor(form, bench.workshop);
  const all = [...new Set([...form.choices, ...ticked])];
  const toggle = (choice: string) => {
    const next = ticked.includes(choice)
      ? ticked.filter((each) => each !== choice)
      : [...ticked, choice];
    bench.set(path, next);
  };
  return (
    <Group path={path}>
      <div class="editor-ticks">
        {!form.required && (
          <label>
            <input
              type="checkbox"
              checked={value === undefined}
              onChange={() => bench.set(path, value === undefined ? ticked : undefined)}
            />
            <i>As usual</i>
          </label>
        )}
        {(form.key === "rules" ? alphabetical(all, nameOf) : all).map((choice) => (
          <label key={choice}>
            <input
              type="checkbox"
              checked={ticked.includes(choice)}
              onChange={() => toggle(choice)}
            />
            {nameOf(choice)}
          </label>
        ))}
      </div>
    </Group>
  );
}

function Lines({ path }: Props) {
  const bench = useBench();
  const lines = listOf(valueAt(bench.scenario, path)).map(textOf);
  const [typed, setTyped] = useState("");
  const read = (text: string) => text.split("\n").filter((line) => line.trim());
  return (
    <Frame path={path} measure="one on each line" isWide>
      {(wiring) => (
        <textarea
          class="field"
          {...wiring}
          rows={2}
          value={read(typed).join("\n") === lines.join("\n") ? typed : lines.join("\n")}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            bench.set(path, read(value).length > 0 ? read(value) : undefined, true);
          }}
        />
      )}
    </Frame>
  );
}

const measures: Partial<Record<Form["kind"], string>> = {
  length: "inches",
  bearing: "degrees from north",
};

export function ValueField({ form, path }: Props) {
  const bench = useBench();
  const { kind, key, required } = form;
  if (kind === "point") return <PointField form={form} path={path} />;
  if (kind === "points") return <PointsField form={form} path={path} />;
  if (kind === "choices") return <Ticks form={form} path={path} />;
  if (kind === "texts") return <Lines form={form} path={path} />;

  const written = valueAt(bench.scenario, path);
  const value = kind === "bearing" ? (degreesOf(written) ?? written) : written;
  const usual = required ? undefined : usualAt(bench.scenario, path, bench.workshop);
  const placeholder = textOf(usual) || (required || key === "points" ? "" : "As usual");
  const names = namesFor(bench.scenario, path);
  const options = optionsOf(form, names, bench.workshop);
  if (options) {
    const known = options.find(([each]) => each === usual)?.[1];
    const unsaid = names ? "Nothing" : known ? `${known} (usual)` : "As usual";
    const blank = required ? undefined : unsaid;
    return (
      <Frame path={path} isWide={options.some(([, text]) => text.length > 17)}>
        {(wiring) => (
          <Pick
            {...wiring}
            options={options}
            value={value}
            blank={blank}
            onPick={(picked) => bench.set(path, picked)}
          />
        )}
      </Frame>
    );
  }
  if (kind === "text" || kind === "prose") {
    const field = {
      class: "field",
      value: textOf(value),
      placeholder: textOf(usual),
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
        bench.set(path, currentTarget.value || undefined, true),
    };
    return (
      <Frame
        path={path}
        label={labelAt(path, kind)}
        isWide={kind === "prose" || key === "name" || key === "title"}
      >
        {(wiring) =>
          kind === "prose" ? (
            <textarea {...field} {...wiring} rows={5} />
          ) : (
            <input
              {...field}
              {...wiring}
              autocomplete="off"
              onChange={() => bench.draft.nameByTitle()}
            />
          )
        }
      </Frame>
    );
  }
  const isWhole = kind === "number";
  const range = isWhole && form.least < form.most ? { least: form.least, most: form.most } : {};
  return (
    <Frame path={path} measure={measures[kind]}>
      {(wiring) => (
        <NumberField
          {...wiring}
          least={0}
          {...range}
          isWhole={isWhole}
          placeholder={placeholder}
          value={figureOf(value)}
          onFigure={(figure) => bench.set(path, figure === "" ? undefined : figure, true)}
        />
      )}
    </Frame>
  );
}
