import { isTicked, type Values } from "../components/parameters";
import type { Path } from "../protocol/entries";
import { isEntry, pairsOf } from "../protocol/entries";
import type { Problem, Value } from "../protocol/generated";
import { labelled } from "../text/words";

/** ["morale", 0, "needs"] is "Morale 1 needs". */
export const nameOf = (path: Path) =>
  labelled(path.map((key) => (typeof key === "number" ? key + 1 : key)).join(" "));

/** The server may open with the file's keys, where the page has a label of its own. */
export function withoutKeys({ path, text }: Problem): Problem {
  const keys = `${path.filter((key) => typeof key === "string").join(".")}: `;
  return { path, text: text.startsWith(keys) ? text.slice(keys.length) : text };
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
