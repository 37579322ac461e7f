import { isTicked, type Values } from "../components/parameters";
import { listOf, textOf } from "../editor/tree";
import type { Path } from "../protocol/entries";
import { isEntry, pairsOf } from "../protocol/entries";
import type { Entry, Problem, Value, Workshop } from "../protocol/generated";
import { capitalised, labelled } from "../text/words";
import { listed, merged } from "./changes";
import { effectsText } from "./effects";
import { entryIn, filledType, keyFor, nameIn, nounOf, ownTables, specialRules } from "./own";

/** ["morale", 0, "needs"] is "Morale 1 needs". */
export const nameOf = (path: Path) =>
  labelled(path.map((key) => (typeof key === "number" ? key + 1 : key)).join(" "));

/** The server may open with the file's keys, where the page has a label of its own. */
export function withoutKeys({ path, text }: Problem): Problem {
  const keys = path.filter((key) => typeof key === "string");
  const opening = keys
    .map((_, at) => `${keys.slice(0, at + 1).join(".")}: `)
    .find((each) => text.startsWith(each));
  return { path, text: text.slice(opening?.length) };
}

export function shown(value: Value | undefined): string {
  if (value === undefined) return "not set";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (isEntry(value))
    return `(${pairsOf(value)
      .map(([, part]) => shown(part))
      .join(" ")})`;
  if (Array.isArray(value)) return value.map(shown).join(", ") || "none";
  return String(value) || "blank";
}

/** A special rule's effects, or what a type is like and has. */
export function gistOf(whole: Entry, workshop: Workshop, table: string, key: string): string {
  const { effects, text, like } = entryIn(whole, table, key);
  if (table === specialRules)
    return effectsText(effects, workshop.vocabulary, whole) || textOf(text);
  const nameFor = (within: string, word?: Value) =>
    capitalised(nameIn(whole, within, keyFor(whole, within, word) ?? textOf(word)));
  const rules = listOf(filledType(whole, table, key).rules).map((it) => nameFor(specialRules, it));
  return `Like ${nameFor(table, like)}${rules.length > 0 ? `, with ${rules.join(", ")}` : ""}.`;
}

export interface Description {
  keys: string[];
  title: string;
  value: string;
  remark: string;
  /** It is a whole special rule or type of the club's own. */
  isOwn: boolean;
}

/** Each change in words. */
export function described(changes: Entry, workshop: Workshop): Description[] {
  const { data, vocabulary } = workshop;
  const whole = merged(data, changes);
  return listed(changes, data).map(({ keys, value, published }) => {
    const [table = "", key = "", part] = keys;
    if (keys.length === 2 && ownTables(workshop).includes(table)) {
      const title = capitalised(nounOf(workshop, table));
      const name = capitalised(nameIn(whole, table, key));
      const remark = published ? "(in place of the published one)" : "";
      return { keys, title, value: name, remark, isOwn: true };
    }
    const words = (told: Value | undefined, within: Entry) =>
      table === specialRules && part === "effects"
        ? effectsText(told, vocabulary, within) || "none"
        : shown(told);
    const remark = `(was ${words(published, data)})`;
    const title = nameOf(table === specialRules && part ? keys.slice(1) : keys);
    return { keys, title, value: words(value, whole), remark, isOwn: false };
  });
}

/** "attacker.figures=12 charge=true" is "Attacker figures: 12 · Charge". */
export const situationOf = (values: Values) =>
  Object.entries(values)
    .map(([name, value]) => labelled(name) + (isTicked(value) ? "" : `: ${value}`))
    .join(" · ");

/** Whether every word sought is among a value's keys, or the ids of the rules that use it. */
export function isSought(sought: string[], path: Path, rules: string[]): boolean {
  const text = `${path.join(" ")} ${nameOf(path)}`.toLowerCase();
  const ids = rules.map((id) => id.toLowerCase());
  return sought.every((word) => text.includes(word) || ids.includes(word));
}
