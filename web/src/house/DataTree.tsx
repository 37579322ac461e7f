// A rule set's data as folds within folds, with a line for each value.

import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { isEntry, isSame, isWithin, pairsOf, partOf } from "../protocol/entries";
import type { Entry, Problem, Value, Workshop } from "../protocol/generated";
import { labelled, sentence } from "../text/words";
import { difference, listed } from "./changes";
import { legendOf } from "./legends";
import { ValueField } from "./ValueField";
import { isSought, nameOf, shown } from "./words";

/** What is the same all through the tree. */
export interface Surroundings {
  workshop: Workshop;
  problems: Problem[];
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

/** Troop types share their keys, so each may take a value that only another has. */
function troopModel({ data }: Workshop, path: string[]): Entry {
  const troops = partOf(data, "troops");
  if (path.length !== 2 || path[0] !== "troops" || !isEntry(troops)) return {};
  return Object.assign({}, ...pairsOf(troops).map(([, troop]) => troop));
}

function Line({ around, path, value, published, onChange }: Props<Value>) {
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
      <ValueField
        path={path}
        value={value}
        published={published}
        model={published ?? partOf(troopModel(around.workshop, path.slice(0, -1)), key)}
        problems={problems}
        legends={around.workshop.legends}
        onChange={onChange}
      />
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
  const lacking = pairsOf(troopModel(around.workshop, path)).filter(
    ([key]) => partOf(value, key) === undefined,
  );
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
              onClick={() => onChange({ ...value, [key]: sample })}
            >
              <Icon name="plus" size={16} /> {labelled(key)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
