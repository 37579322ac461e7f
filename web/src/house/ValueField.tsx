// The fields for one value, which may be a list with rows of its own.

import { spliced } from "../app/arrays";
import { Icon } from "../components/Icon";
import { isEntry, isSame, type Path, pairsOf, partOf } from "../protocol/entries";
import type { Entry, Problem, Value, Workshop } from "../protocol/generated";
import { labelled } from "../text/words";
import { choicesAt } from "./choices";
import { legendOf } from "./legends";
import { ScalarField } from "./ScalarField";
import { nameOf } from "./words";

interface Props<T = Value> {
  path: Path;
  value: T;
  published: Value | undefined;
  /** A published value of the same kind, for one that is new. */
  model: Value | undefined;
  problems: Problem[];
  workshop: Workshop;
  onChange: (value: Value) => void;
}

const itemOf = (list: Value | undefined, at: number) =>
  Array.isArray(list) ? list[at] : undefined;

function RowField({ value, path, published, model, problems, workshop, onChange }: Props<Entry>) {
  return (
    <div class="house-cells">
      {pairsOf(value).map(([key, part]) => (
        <div key={key} data-whole={typeof part === "object"}>
          <small aria-hidden="true">{labelled(key)}</small>
          <ValueField
            path={[...path, key]}
            value={part}
            published={partOf(published, key)}
            model={partOf(model, key)}
            problems={problems}
            workshop={workshop}
            onChange={(changed) => onChange({ ...value, [key]: changed })}
          />
        </div>
      ))}
    </div>
  );
}

function ListField({
  value,
  path,
  published,
  model,
  problems,
  workshop,
  onChange,
}: Props<Value[]>) {
  const sample = value.at(-1) ?? itemOf(model, 0) ?? "";
  const hasRows = isEntry(sample);
  const field = (item: Value, at: number) => (
    <ValueField
      key={at}
      path={[...path, at]}
      value={item}
      published={itemOf(published, at)}
      model={itemOf(model, at) ?? itemOf(model, 0)}
      problems={problems}
      workshop={workshop}
      onChange={(changed) => onChange(spliced(value, at, 1, changed))}
    />
  );
  const headings = legendOf(path, workshop.legends)?.headings;
  if (headings?.length === value.length) {
    return (
      <div class="house-cells">
        {value.map((item, at) => (
          <div key={at}>
            <small>{headings[at]}</small>
            {field(item, at)}
          </div>
        ))}
      </div>
    );
  }
  const button = (label: string, icon: "plus" | "minus", list: Value[]) => (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      title={label}
      onClick={() => onChange(list)}
    >
      <Icon name={icon} size={16} />
    </button>
  );
  const unused = choicesAt(workshop, path).find((choice) => !value.includes(choice));
  const remover = (at: number) =>
    button(`Remove ${nameOf([...path, at])}`, "minus", spliced(value, at, 1));
  return (
    <div class="house-list" data-rows={hasRows}>
      {value.map((item, at) =>
        hasRows ? (
          <div key={at} class="house-row">
            {field(item, at)}
            {remover(at)}
          </div>
        ) : (
          field(item, at)
        ),
      )}
      <span>
        {!hasRows && value.length > 0 && remover(value.length - 1)}
        {button(`Add to ${nameOf(path)}`, "plus", [
          ...value,
          typeof sample === "string" ? (unused ?? "") : sample,
        ])}
      </span>
    </div>
  );
}

export function ValueField(props: Props) {
  const { path, value, published, model, problems, workshop, onChange } = props;
  if (Array.isArray(value)) return <ListField {...props} value={value} />;
  if (isEntry(value)) return <RowField {...props} value={value} />;
  return (
    <ScalarField
      label={nameOf(path)}
      value={value}
      isNumeric={typeof (model ?? value) === "number"}
      choices={choicesAt(workshop, path)}
      isChanged={value !== published}
      isFaulty={problems.some((problem) => isSame(problem.path, [...path]))}
      onChange={onChange}
    />
  );
}
