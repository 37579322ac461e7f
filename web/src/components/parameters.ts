import { spliced } from "../app/arrays";
import type { Parameter } from "../protocol/generated";
import { labelled } from "../text/words";

/** The values that have been given, by name. The rest take their fallbacks. */
export type Values = Readonly<Record<string, string>>;

/** The parameters that share a prefix, such as "attacker." or "B1.". */
export interface Group {
  prefix: string;
  /** The one named by the prefix itself, such as the attacker's troop type. */
  head?: Parameter;
  members: Parameter[];
  inner: Group[];
}

export const lastPart = (name: string) => name.slice(name.lastIndexOf(".") + 1);
export const prefixOf = (name: string) => name.slice(0, Math.max(0, name.lastIndexOf(".")));

export const shownValue = (parameter: Parameter, values: Values) =>
  values[parameter.name] ?? parameter.fallback ?? "";

export const isTicked = (value: string) => ["true", "yes"].includes(value);

export const itemsOf = (value: string) =>
  value.split(",").filter((item) => item && item !== "none");

export const listOf = (items: readonly string[]) => items.join(",") || "none";

export const argumentsOf = (values: Values) =>
  Object.entries(values).map(([name, value]) => `${name}=${value}`);

/** The umpire's own modifier to a roll, or his reason for it. */
export const isUmpires = ({ name }: Parameter) => ["modifier", "reason"].includes(lastPart(name));

export function valuesOf(words: readonly string[]): Values {
  return Object.fromEntries(
    words.map((word) => {
      const [name, ...value] = word.split("=");
      return [name, value.length > 0 ? value.join("=") : "true"];
    }),
  );
}

/** What an army calls the unit under a prefix. It has no field, and goes with the troop type. */
export const nameKey = (prefix: string) => `${prefix}.name`;

/** Leaves out a value that says nothing, and with an unwanted head all that hangs on it. */
export function withValue(values: Values, parameter: Parameter, value: string): Values {
  const { name, fallback } = parameter;
  const kept = Object.entries(values).filter(
    ([other]) =>
      other !== name && other !== nameKey(name) && !(value === "" && other.startsWith(`${name}.`)),
  );
  return Object.fromEntries(value === "" || value === fallback ? kept : [...kept, [name, value]]);
}

/** What was given for the item goes with it, and what was given for those after it moves up. */
export function withoutItem(values: Values, list: Parameter, removed: number): Values {
  const items = itemsOf(shownValue(list, values));
  const prefixes = list.itemPrefixes;
  const moved = Object.entries(values).flatMap(([name, value]) => {
    const at = prefixes.slice(0, items.length).findIndex((prefix) => name.startsWith(`${prefix}.`));
    if (at < removed) return [[name, value]];
    return at === removed ? [] : [[prefixes[at - 1] + name.slice(prefixes[at]?.length), value]];
  });
  const left = spliced(items, removed, 1);
  const value = left.length > 0 || list.fallback ? listOf(left) : "";
  return withValue(Object.fromEntries(moved), list, value);
}

/** The server begins a message with a parameter's name, where a form has only its label. */
export const withLabels = (message: string, parameters: readonly Parameter[]) =>
  message.replace(/^[^\s:]+/gm, (word) =>
    parameters.some(({ name }) => name === word) ? labelled(word) : word,
  );

/** The outermost group, whose prefix is empty. It leaves out names and the umpire's modifiers. */
export function grouped(parameters: readonly Parameter[]): Group {
  const listed = parameters.filter((each) => !isUmpires(each));
  const prefixes = new Set(listed.map(({ name }) => prefixOf(name)));
  const groups = new Map<string, Group>();
  function groupFor(prefix: string): Group {
    const known = groups.get(prefix);
    if (known) return known;
    const group: Group = { prefix, members: [], inner: [] };
    groups.set(prefix, group);
    if (prefix) groupFor(prefixOf(prefix)).inner.push(group);
    return group;
  }
  for (const parameter of listed.filter(({ kind }) => kind !== "name")) {
    if (prefixes.has(parameter.name)) groupFor(parameter.name).head = parameter;
    else groupFor(prefixOf(parameter.name)).members.push(parameter);
  }
  return groupFor("");
}
