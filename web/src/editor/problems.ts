// The server's problems are worded for a reader of the file. The editor's user sees only labels.

import type { Entry, Form, Problem } from "../protocol/generated";
import { formAt, type Path } from "./tree";
import { labelAt, titleAt } from "./words";

/** "Silver shields: Figures", for the figures of that unit. */
function placeOf(scenario: Entry, form: Form, path: Path): string {
  const label = labelAt(path, formAt(form, path)?.kind);
  const item = path.slice(0, path.map((step) => typeof step).lastIndexOf("number") + 1);
  const isNamed = item.length > 0 && item.length < path.length;
  return isNamed ? `${titleAt(scenario, item)}: ${label}` : label;
}

/** A problem that begins with the keys of a field is given its label, and leads to it. */
export function reworded(problem: Problem, scenario: Entry, form: Form): Problem {
  const text = problem.text.replace(/`([^`]*)`/g, "“$1”");
  const { missing } = problem;
  if (missing && formAt(form, [...problem.path, missing])) {
    const path = [...problem.path, missing];
    return { path, text: `${placeOf(scenario, form, path)} needs filling in` };
  }
  const { path } = problem;
  const [, keys = "", rest] = /^([a-z.-]+): (.*)/s.exec(text) ?? [];
  const isKeyed = keys.split(".").at(-1) === path.at(-1);
  return { path, text: isKeyed ? `${placeOf(scenario, form, path)}: ${rest}` : text };
}
