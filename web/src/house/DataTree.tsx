// A rule set's data as folds within folds, with a line for each value.

import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { valueAt } from "../editor/tree";
import { isEntry, isSame, isWithin, pairsOf, partOf } from "../protocol/entries";
import type { Entry, Problem, Value, Workshop } from "../protocol/generated";
import { labelled, sentence } from "../text/words";
import { difference, listed } from "./changes";
import { typeModel } from "./choices";
import { legendOf } from "./legends";
import { filledType, nameIn } from "./own";
import { RuleList } from "./RuleList";
import { ValueField } from "./ValueField";
import { isSought, nameOf, shown } from "./words";

/** What is the same all through the tree. */
export interface Surroundings {
  workshop: Workshop;
  /** The data with the house rules laid over it. */
  whole: Entry;
  problems: Problem[];
  /** Keys that a type is not offered here. */
  notOffered: string[];
  /** The words searched for, in lower case. */
  sought: string[];
  onRule: (id: string) => void;
}

interface Props<T> {
  around: Surroundings;
  path: string[];
  value: T;
  published: Value | undefined;
  /** Nothing takes a value away, unless it is not among the published ones. */
  onChange: (value: T | undefined) => void;
}

/** The rules that use a value, or the nearest table that holds it. */
function rulesOf({ citedBy }: Workshop, path: string[]): string[] {
  for (let length = path.length; length > 0; --length) {
    const key = path.slice(0, length).join(".");
    if (Object.hasOwn(citedBy, key)) return citedBy[key] ?? [];
  }
  return [];
}

export function holdsSought(around: Surroundings, path: string[], value: Value): boolean {
  if (!isEntry(value)) return isSought(around.sought, path, rulesOf(around.workshop, path));
  return pairsOf(value).some(([key, part]) => holdsSought(around, [...path, key], part));
}

function Control({ around, path, value, published, onChange }: Props<Value>) {
  const { workshop, whole, problems } = around;
  const [table = "", , key = ""] = path;
  const isOfType = path.length === 3 && workshop.typeTables.some((each) => each.key === table);
  // Another model would make it a new type, which has a list of its own.
  if (isOfType && key === "like") return <span>{nameIn(whole, table, String(value))}</span>;
  if (isOfType && key === "rules" && Array.isArray(value))
    return <RuleList label={nameOf(path)} whole={whole} value={value} onChange={onChange} />;
  return (
    <ValueField
      path={path}
      value={value}
      published={published}
      model={published ?? valueAt(typeModel(workshop, path.slice(0, 2)), path.slice(2))}
      problems={problems}
      workshop={workshop}
      onChange={onChange}
    />
  );
}

function Line(props: Props<Value>) {
  const { around, path, value, published, onChange } = props;
  const key = path.at(-1) ?? "";
  const isChanged = !isSame(value, published);
  const problems = around.problems.filter((problem) => isWithin(problem.path, path));
  return (
    <div class="house-line" data-whole={Array.isArray(value)}>
      <div class="house-name">
        {labelled(key)}{" "}
        {rulesOf(around.workshop, path).map((id) => (
          <button key={id} type="button" class="log-rule" onClick={() => around.onRule(id)}>
            {id}
          </button>
        ))}
      </div>
      {isChanged && (
        <button
          type="button"
          class="button quiet house-was"
          title="Put back"
          onClick={() => onChange(published)}
        >
          <Icon name="undo" size={16} />
          <span class="visually-hidden">Put back {nameOf(path)}</span>{" "}
          {typeof published !== "object" && shown(published)}
        </button>
      )}
      <Control {...props} />
      {problems.map(({ text }) => (
        <p key={text} class="problem">
          {sentence(text)}
        </p>
      ))}
    </div>
  );
}

/** Draws its contents only when open, as there are hundreds of fields. */
function Fold(props: Props<Entry>) {
  const { around, path, value, published } = props;
  const changes = listed(difference(isEntry(published) ? published : {}, value), published).length;
  const [isOpen, setOpen] = useState(around.sought.length > 0 || changes > 0);
  return (
    <details
      class="house-fold"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {labelled(path.at(-1) ?? "")}{" "}
        {changes > 0 && <small class="house-count">{changes} changed</small>}
      </summary>
      {isOpen && <DataTree {...props} />}
    </details>
  );
}

export function DataTree({ around, path, value, published, onChange }: Props<Entry>) {
  const [table = "", type = ""] = path;
  const lacking = pairsOf(typeModel(around.workshop, path)).filter(
    ([key]) => partOf(value, key) === undefined && !around.notOffered.includes(key),
  );
  const inherited = (key: string) => partOf(filledType(around.whole, table, type), key);
  // Once for each table of lists.
  const hasLists = pairsOf(value).some(([, part]) => Array.isArray(part));
  const codes = hasLists && legendOf(path, around.workshop.legends)?.codes;
  return (
    <div class="house-tree">
      {codes && <small class="muted">{codes}</small>}
      {pairsOf(value).map(([key, part]) => {
        const inner = {
          around,
          path: [...path, key],
          published: partOf(published, key),
          onChange: (changed: Value | undefined) => onChange({ ...value, [key]: changed }),
        };
        if (!holdsSought(around, inner.path, part)) return null;
        return isEntry(part) ? (
          <Fold key={key} {...inner} value={part} />
        ) : (
          <Line key={key} {...inner} value={part} />
        );
      })}
      {lacking.length > 0 && (
        <div class="row">
          {lacking.map(([key, sample]) => (
            <button
              key={key}
              type="button"
              class="button quiet"
              aria-label={`Add ${nameOf([...path, key])}`}
              onClick={() => onChange({ ...value, [key]: inherited(key) ?? sample })}
            >
              <Icon name="plus" size={16} /> {labelled(key)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
