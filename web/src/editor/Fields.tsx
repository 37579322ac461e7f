import type { Form } from "../protocol/generated";
import { Action } from "./Action";
import { useBench } from "./bench";
import { Faults, Group, markOf } from "./Frame";
import { isIdle } from "./idle";
import { Row, Rows } from "./Rows";
import { entryOf, type Path, partOf, sideOf, textOf, valueAt } from "./tree";
import { ValueField } from "./ValueField";
import { labelAt } from "./words";

interface Props {
  form: Form;
  path: Path;
  /** Keys that are shown elsewhere. */
  without?: string[];
}

const lateKinds: Form["kind"][] = ["choices", "list", "points", "table", "texts"];

/** A price changes no game, so it follows the other plain values. */
const rank = ({ kind, key }: Form) => (key === "points" ? -0.5 : lateKinds.indexOf(kind));

/** The controls for an entry: plain values first, and then what is made of parts. */
export function Fields({ form, path, without = [] }: Props) {
  const bench = useBench();
  const entry = entryOf(valueAt(bench.scenario, path));
  const parts = form.parts.filter(
    ({ key }) =>
      !without.includes(key) && !isIdle(bench.scenario, bench.workshop.form, [...path, key]),
  );
  const strays = Object.keys(entry).filter((key) => !partOf(form, key) && !without.includes(key));
  return (
    <div class="editor-fields">
      {strays.map((key) => (
        <Stray key={key} path={[...path, key]} />
      ))}
      {[...parts]
        .sort((a, b) => rank(a) - rank(b))
        .map((part) => (
          <Part key={part.key} form={part} path={[...path, part.key]} />
        ))}
    </div>
  );
}

function Part({ form, path }: Props) {
  const bench = useBench();
  if (form.kind === "list") return <Rows path={path} />;
  const isZone = form.kind === "points" && sideOf(path) !== undefined;
  if (form.kind !== "table" && !isZone) return <ValueField form={form} path={path} />;
  const label = labelAt(path).toLowerCase();
  const isThere = valueAt(bench.scenario, path) !== undefined;
  return (
    <Group path={path} isSection>
      {isThere && isZone && <Row path={path} title="Outline" />}
      {!isZone && (isThere || form.required) && <Fields form={form} path={path} />}
      {!isThere && (isZone || !form.required) && (
        <Action icon="plus" onPress={() => bench.add(path)}>
          Add {label}
        </Action>
      )}
      {isThere && !isZone && !form.required && (
        <Action icon="bin" onPress={() => bench.set(path)}>
          Remove {label}
        </Action>
      )}
    </Group>
  );
}

/** A key that the form does not have, such as one that is misspelt in an opened file. */
function Stray({ path }: { path: Path }) {
  const bench = useBench();
  const key = String(path.at(-1));
  return (
    <div class="editor-field wide" data-path={markOf(path)}>
      <div class="editor-stray">
        <span>
          <b>{key}</b> = {textOf(valueAt(bench.scenario, path))}
        </span>
        <Action icon="bin" label={`Remove “${key}”`} onPress={() => bench.set(path)} />
      </div>
      <Faults problems={bench.problemsWithin(path)} />
    </div>
  );
}
