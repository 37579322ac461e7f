// The two situations that are compared: without what a club has added, and with it.

import {
  itemsOf,
  listOf,
  prefixOf,
  shownValue,
  type Values,
  valuesOf,
} from "../components/parameters";
import { isRuleList, typesOffered, withUsualRules } from "../components/unitTypes";
import { folded } from "../editor/tree";
import type { Entry, Parameter, Procedure, Rulebook } from "../protocol/generated";
import { labelled } from "../text/words";
import { keyFor, lineageOf, specialRules } from "./own";

/** A special rule or a type, given to a unit by one of a procedure's parameters. */
export interface Trial {
  table: string;
  key: string;
  parameter: Parameter;
}

/** "attacker", for the parameters "attacker" and "attacker.rules". */
const roleOf = (parameter: Parameter) =>
  prefixOf(parameter.name) || (isRuleList(parameter) ? "" : parameter.name);

export const roleTitle = (parameter: Parameter) => labelled(roleOf(parameter) || "the-unit");

/** The parameters by which the chief units of a situation can be given an entry of this table. */
export function rolesFor(table: string, procedure: Procedure, book: Rulebook, values: Values) {
  const { parameters } = procedure;
  const takesIt = (each: Parameter) =>
    table === specialRules
      ? isRuleList(each)
      : each.mostItems === 0 && typesOffered(each, book.types)[0]?.table === table;
  const isLeftOut = (role: string) =>
    parameters.some((head) => head.name === role && shownValue(head, values) === "");
  const all = parameters.filter((each) => takesIt(each) && !roleOf(each).includes("."));
  const present = all.filter((each) => !isLeftOut(roleOf(each)));
  return present.length > 0 ? present : all;
}

/**
 * The situation as far as a rulebook can say it. A special rule that it lacks is left out, and a
 * type gives way to the nearest that it is like, or else to that of the procedure's example.
 */
export function sayable(
  values: Values,
  procedure: Procedure,
  book: Rulebook,
  whole: Entry,
): Values {
  const example = valuesOf(procedure.example);
  function said(parameter: Parameter, value: string): string {
    const { name, choices } = parameter;
    const table = typesOffered(parameter, book.types)[0]?.table;
    if (isRuleList(parameter)) return listOf(itemsOf(value).filter((it) => choices.includes(it)));
    if (table === undefined) return value;
    const nearest = (type: string) =>
      lineageOf(whole, table, keyFor(whole, table, type) ?? type)
        .map(folded)
        .find((key) => choices.includes(key));
    return listOf(itemsOf(value).map((type) => nearest(type) ?? example[name] ?? choices[0] ?? ""));
  }
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => {
      const parameter = procedure.parameters.find((each) => each.name === name);
      return [name, parameter ? said(parameter, value) : value];
    }),
  );
}

/** Without it and with it. All else is alike, so that the difference is its own doing. */
export function situationsOf(
  { table, key, parameter }: Trial,
  values: Values,
  procedure: Procedure,
  book: Rulebook,
  whole: Entry,
): [Values, Values] {
  const given = (value: string) => ({ ...values, [parameter.name]: value });
  if (table !== specialRules) {
    const [, model = key] = lineageOf(whole, table, key);
    return [given(folded(model)), given(folded(key))];
  }
  const list = withUsualRules(parameter, procedure.parameters, values, book.types);
  const others = itemsOf(shownValue(list, values)).filter((each) => each !== folded(key));
  return [given(listOf(others)), given(listOf([...others, folded(key)]))];
}
