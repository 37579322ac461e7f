// The effects of a special rule, in the words of a rule set's vocabulary.

import { entriesOf, folded, listOf, textOf, valueAt } from "../editor/tree";
import type { Entry, RollTerm, Value, Vocabulary } from "../protocol/generated";
import { counted } from "../text/words";

export const amounts = ["add", "rerolls"] as const;
export type Amount = (typeof amounts)[number];

const negation = "not-";
const isReversed = (word: string) => word.startsWith(negation);
const conditionOf = (word: string) => (isReversed(word) ? word.slice(negation.length) : word);
export const reversed = (word: string) => (isReversed(word) ? conditionOf(word) : negation + word);

export const rollOf = ({ on }: Entry, { rolls }: Vocabulary) =>
  rolls.find(({ name }) => name === folded(on));

/** A file may give one condition without a list. */
export const wordsOf = ({ when = [] }: Entry) => [when].flat().map(folded);

export const amountsFor = ({ added, failure }: RollTerm) =>
  amounts.filter((amount) => (amount === "add" ? added : failure));

/** An amount may quote a number of the data, as "{saves.pilum}" does. */
export function resolved(amount: Value | undefined, whole: Entry): Value | undefined {
  const keys = /^\{(.*)\}$/.exec(typeof amount === "string" ? amount : "")?.[1];
  return (keys && valueAt(whole, keys.split("."))) ?? amount;
}

/** Whether a roll is ever made while all these words hold. It mirrors the engine's `can_arise`. */
export function canArise(roll: RollTerm, words: string[], { conditions }: Vocabulary): boolean {
  const termOf = (name: string) => conditions.find((each) => each.name === name);
  return roll.occasions.some(({ always, maybe }) => {
    const holding = new Set([...always, ...words.filter((word) => !isReversed(word))]);
    // A Set's loop also visits what is added to it on the way.
    for (const name of holding) for (const other of termOf(name)?.implies ?? []) holding.add(other);
    return [...holding].every(
      (name) =>
        (always.includes(name) || maybe.includes(name)) &&
        !words.includes(reversed(name)) &&
        !termOf(name)?.excludes.some((other) => holding.has(other)),
    );
  });
}

/** Those that may or may not hold, given these words. Any other would bar the effect, or say nothing. */
export const openConditions = (roll: RollTerm, words: string[], vocabulary: Vocabulary) =>
  vocabulary.conditions.filter(({ name }) =>
    [name, reversed(name)].every((word) => canArise(roll, [...words, word], vocabulary)),
  );

/** The same effect on another roll, with as much of it as that roll allows. */
export function movedTo(
  roll: RollTerm,
  effect: Entry,
  vocabulary: Vocabulary,
  whole: Entry,
): Entry {
  const allowed = amountsFor(roll);
  const amount = allowed.find((each) => effect[each] !== undefined) ?? allowed[0] ?? "add";
  const size = Number(resolved(effect[amount], whole)) || 1;
  const when: string[] = [];
  for (const word of wordsOf(effect))
    if (canArise(roll, [...when, word], vocabulary)) when.push(word);
  return withWords(
    { on: roll.name, [amount]: Math.max(-roll.most, Math.min(roll.most, size)) },
    when,
  );
}

export function withWords({ when: _when, ...effect }: Entry, when: string[]): Entry {
  return when.length > 0 ? { ...effect, when } : effect;
}

/** With numbers in place of quoted ones. An effect that is turned off by a 0 is left out. */
export function copiedEffects({ effects }: Entry, whole: Entry): Entry[] {
  return entriesOf(effects).flatMap(({ add, rerolls, ...rest }) => {
    const sizes = Object.entries({ add, rerolls })
      .map(([key, amount]) => [key, resolved(amount, whole)])
      .filter(([, size]) => size);
    return sizes.length > 0 ? { ...rest, ...Object.fromEntries(sizes) } : [];
  });
}

/** "it is not shaken" */
export function conditionText(word: string, { conditions }: Vocabulary): string {
  const term = conditions.find(({ name }) => name === conditionOf(word));
  return (isReversed(word) ? term?.fails : term?.holds) ?? word;
}

function effectText(effect: Entry, vocabulary: Vocabulary): string {
  const roll = rollOf(effect, vocabulary);
  const [add = 0, rerolls = 0] = amounts.map((key) => Number(effect[key]) || 0);
  const unknown = `on ${textOf(effect.on)}`;
  const deeds = [
    add && `${add > 0 ? "+" : ""}${add} ${roll?.added ?? unknown}`,
    rerolls &&
      `${counted(rerolls, roll?.failure ?? unknown, roll?.failures ?? unknown)} rolled again`,
  ].filter(Boolean);
  const placeOf = (word: string) =>
    vocabulary.conditions.findIndex(({ name }) => name === conditionOf(word));
  const conditions = wordsOf(effect)
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((word) => conditionText(word, vocabulary));
  const when = conditions.length > 0 ? ` when ${conditions.join(" and ")}` : "";
  return deeds.length > 0 ? `${deeds.join(" and ")}${when}.` : "";
}

/** "+1 to hit when it is charging.", as its card will have it. */
export const effectsText = (effects: Value | undefined, vocabulary: Vocabulary, whole: Entry) =>
  copiedEffects({ effects: listOf(effects) }, whole)
    .map((effect) => effectText(effect, vocabulary))
    .join(" ")
    .trim();
