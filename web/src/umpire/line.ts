// The umpire's line: "b1 r1 flank" picks two units and ticks a box. Taps write the same line.

import { figureIn } from "../components/numbers";
import {
  isUmpires,
  itemsOf,
  lastPart,
  listOf,
  shownValue,
  type Values,
  withValue,
} from "../components/parameters";
import type { Handle, Parameter, Task, Unit } from "../protocol/generated";

export interface Line {
  units: Handle[];
  /** The rest, in lower case up to any equals sign, and without quotes. */
  words: string[];
}

export interface Meaning {
  task?: Task;
  values: Values;
  /** The first word that means nothing here, or more than one thing. */
  problem?: string;
}

/** A name without its case, accents, spaces and punctuation, as the terminal takes it. */
const lettersOf = (name: string) =>
  name
    .normalize("NFKD")
    .replace(/[\p{M}\p{P}\p{Z}]/gu, "")
    .toUpperCase();

/** The unit of that name, if there is just one. */
function unitCalled(word: string, units: readonly Unit[]): Unit | undefined {
  const [unit, other] = units.filter(({ name }) => lettersOf(name) === lettersOf(word));
  return other || word.startsWith("-") ? undefined : unit;
}

/** A value with spaces is in quotes, within which a backslash protects what follows it. */
export function wordFor([name, value]: [string, string]): string {
  return /[\s"\\]/.test(value)
    ? `${name}="${value.replace(/["\\]/g, "\\$&")}"`
    : `${name}=${value}`;
}

/** Reads what `wordFor` writes. The last quote may be still to come, and a phone's are curly. */
function wordsIn(text: string): string[] {
  const word = /([^\s=]*)=(?:"((?:\\.|[^"])*)"?|“([^”]*)”?|(\S*))|\S+/g;
  return [...text.matchAll(word)].map(([whole, name, quoted, curled, plain]) =>
    name === undefined
      ? whole.toLowerCase()
      : `${name.toLowerCase()}=${quoted?.replace(/\\(.)/g, "$1") ?? curled ?? plain}`,
  );
}

export function readLine(text: string, units: readonly Unit[]): Line {
  const known = new Map(units.map((unit) => [unit.handle.toLowerCase(), unit]));
  const picked: Unit[] = [];
  const words: string[] = [];
  for (const typed of wordsIn(text)) {
    const parts = typed.match(/\D*\d+|\D+/g) ?? [];
    for (const word of parts.every((part) => known.has(part)) ? parts : [typed]) {
      const unit = known.get(word) ?? unitCalled(word, units);
      // In "b1 order b2" the friend joins the order; in "b1 shoot r2" the enemy is the target.
      const isCompanion = words.length > 0 && unit?.side === picked[0]?.side;
      if (unit && picked.length < 2 && !isCompanion) picked.push(unit);
      else words.push(unit?.handle.toLowerCase() ?? word);
    }
  }
  return { units: picked.map((unit) => unit.handle), words };
}

export const writeLine = (units: readonly Handle[], verb = "") =>
  [...units, verb].map((word) => word && `${word} `).join("");

/** The task whose verb is the word, or else begins with it. A second verb counts after the first. */
function taskCalled(word: string, tasks: readonly Task[]): Task | undefined {
  return (
    tasks.find(({ verb, also }) => verb === word || also === word) ??
    tasks.find(({ verb }) => verb.startsWith(word)) ??
    tasks.find(({ also }) => also?.startsWith(word))
  );
}

interface Setting {
  parameter: Parameter;
  value: string;
  /** The word in full. */
  word: string;
}

const fullNamesOf = ({ name, also }: Parameter) =>
  [name, also ?? name].map((each) => each.toLowerCase());
const namesOf = (parameter: Parameter) => [...fullNamesOf(parameter), lastPart(parameter.name)];

/** A whole word comes before a short one, and the umpire's modifier is seldom what a letter means. */
function likeliest(word: string, settings: Setting[]): Setting[] {
  const [name = ""] = word.split("=");
  const ranks = [
    ({ parameter }: Setting) => isUmpires(parameter) && fullNamesOf(parameter).includes(name),
    // "broken" is the unit's own, and not "division.broken".
    (setting: Setting) =>
      setting.word === word && fullNamesOf(setting.parameter).includes(name.replace(/^-/, "")),
    (setting: Setting) => setting.word === word,
    ({ parameter }: Setting) => !isUmpires(parameter),
  ];
  return ranks.map((rank) => settings.filter(rank)).find(({ length }) => length > 0) ?? settings;
}

/** What a word could mean for one parameter. A minus in front unticks, or takes from a list. */
function settingsFor(typed: string, parameter: Parameter, values: Values): Setting[] {
  const isOff = typed.startsWith("-");
  const minus = isOff ? "-" : "";
  const [word = "", given] = typed.slice(minus.length).split(/=(.*)/s);
  const name = word && namesOf(parameter).find((each) => each.startsWith(word));

  if (given !== undefined) {
    const text = parameter.kind === "name" ? given : given.toLowerCase();
    const value = parameter.kind === "length" ? String(figureIn(text)) : text;
    return name && given && !isOff ? [{ parameter, value, word: `${name}=${given}` }] : [];
  }
  if (parameter.kind === "flag")
    return name ? [{ parameter, value: String(!isOff), word: minus + name }] : [];
  if (parameter.mostItems > 0) {
    // A list's items are handles, and "b1" is not short for "b12".
    const item = parameter.choices.find((choice) => choice.toLowerCase() === word);
    const others = itemsOf(shownValue(parameter, values)).filter((each) => each !== item);
    return item
      ? [{ parameter, value: listOf(isOff ? others : [...others, item]), word: typed }]
      : [];
  }
  return parameter.choices
    .filter((choice) => choice.startsWith(typed))
    .map((choice) => ({ parameter, value: choice, word: choice }));
}

/** The task that the words name, and the values that they set on top of those already `ticked`. */
export function interpret(
  line: Line,
  tasks: readonly Task[],
  ticked: (task: Task) => Values,
): Meaning {
  const [first, ...rest] = line.words;
  const named = first ? taskCalled(first, tasks) : undefined;
  const task = named ?? tasks.find(({ isUsual }) => isUsual);
  let values = task ? ticked(task) : {};
  for (const word of named ? rest : line.words) {
    const all = task?.parameters.flatMap((each) => settingsFor(word, each, values)) ?? [];
    const [setting, other] = likeliest(word, all);
    if (!setting) return { task, values, problem: `“${word}” is no unit, task or option here` };
    if (other) {
      const spelt = ({ parameter, value }: Setting) =>
        parameter.kind === "flag" ? parameter.name : `${parameter.name}=${value}`;
      return { task, values, problem: `“${word}” could be ${spelt(setting)} or ${spelt(other)}` };
    }
    values = withValue(values, setting.parameter, setting.value);
  }
  return { task, values };
}
