// One effect of a special rule, from menus that offer only what its roll allows.

import { useId } from "preact/hooks";
import { spliced } from "../app/arrays";
import { Choice } from "../components/Choice";
import { Icon } from "../components/Icon";
import { figureIn } from "../components/numbers";
import { Stepper } from "../components/Stepper";
import { textOf } from "../editor/tree";
import type { Entry, Problem, RollTerm, Value, Vocabulary } from "../protocol/generated";
import { labelled } from "../text/words";
import type { Book } from "./book";
import {
  type Amount,
  amounts,
  amountsFor,
  canArise,
  conditionText,
  movedTo,
  openConditions,
  resolved,
  reversed,
  rollOf,
  withWords,
  wordsOf,
} from "./effects";
import { Faults } from "./Labelled";

const deeds: Record<Amount, string> = { add: "Add", rerolls: "Roll again" };

interface AmountProps {
  roll: RollTerm;
  amount: Amount;
  value: Value | undefined;
  onChange: (value: Value) => void;
}

function AmountField({ roll, amount, value, onChange }: AmountProps) {
  const id = useId();
  const isAdded = amount === "add";
  const label = isAdded ? "Modifier" : "Re-rolls";
  const least = isAdded ? -roll.most : 1;
  return (
    <div class="house-amount">
      <label for={id} class="visually-hidden">
        {label}
      </label>
      <Stepper
        id={id}
        label={label}
        parameter={{ kind: "number", least, most: roll.most, required: true, fallback: null }}
        skipsZero
        value={textOf(value)}
        onChange={(typed) => onChange(figureIn(typed, true))}
      />
      <span id={`${id}-help`}>
        {isAdded ? roll.added : `${value === 1 ? roll.failure : roll.failures} rolled again`}
      </span>
    </div>
  );
}

interface ConditionsProps {
  roll: RollTerm;
  words: string[];
  vocabulary: Vocabulary;
  onChange: (words: string[]) => void;
}

function Conditions({ roll, words, vocabulary, onChange }: ConditionsProps) {
  const open = openConditions(roll, words, vocabulary);
  return (
    <>
      {words.map((word, at) => {
        const text = conditionText(word, vocabulary);
        const flipped = spliced(words, at, 1, reversed(word));
        return (
          <div key={at} class="house-condition">
            <span>
              <span class="muted">{at === 0 ? "when" : "and"}</span> {text}
            </span>
            <button
              type="button"
              class="button quiet"
              aria-label={`Reverse: ${text}`}
              disabled={!canArise(roll, flipped, vocabulary)}
              onClick={() => onChange(flipped)}
            >
              Reverse
            </button>
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove: ${text}`}
              onClick={() => onChange(spliced(words, at, 1))}
            >
              <Icon name="close" size={16} />
            </button>
          </div>
        );
      })}
      {open.length > 0 && (
        <select
          class="field"
          aria-label="Add a condition"
          value=""
          onChange={({ currentTarget: select }) => {
            onChange([...words, select.value]);
            select.value = "";
          }}
        >
          <option value="">Add a condition…</option>
          {open.map(({ name, holds }) => (
            <option key={name} value={name}>
              {holds}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

interface Props {
  book: Book;
  title: string;
  effect: Entry;
  problems: Problem[];
  /** Nothing takes the effect away. */
  onChange: (effect?: Entry) => void;
}

export function EffectFields({ book, title, effect, problems, onChange }: Props) {
  const { vocabulary } = book.workshop;
  const roll = rollOf(effect, vocabulary);
  const allowed = roll ? amountsFor(roll) : [];
  const given = amounts.filter((amount) => effect[amount] !== undefined);
  const { add: _add, rerolls: _rerolls, ...bare } = effect;
  return (
    <fieldset class="house-effect" aria-label={title}>
      <div class="house-roll">
        <select
          class="field"
          aria-label="Roll"
          value={roll?.name ?? ""}
          onChange={({ currentTarget: { value } }) => {
            const chosen = vocabulary.rolls.find(({ name }) => name === value);
            if (chosen) onChange(movedTo(chosen, effect, vocabulary, book.whole));
          }}
        >
          {!roll && <option value="">Choose a roll…</option>}
          {vocabulary.rolls.map(({ name }) => (
            <option key={name} value={name}>
              {labelled(name)}
            </option>
          ))}
        </select>
        <button
          type="button"
          class="button quiet"
          aria-label={`Remove ${title.toLowerCase()}`}
          onClick={() => onChange()}
        >
          <Icon name="bin" size={18} />
        </button>
      </div>
      {roll && (allowed.length > 1 || allowed.join() !== given.join()) && (
        <Choice
          label="What it does"
          options={allowed.map((amount) => ({ value: amount, text: deeds[amount] }))}
          value={given.length === 1 ? given[0] : undefined}
          onChange={(amount) => onChange({ ...bare, [amount]: 1 })}
        />
      )}
      {roll &&
        given
          .filter((amount) => allowed.includes(amount))
          .map((amount) => (
            <AmountField
              key={amount}
              roll={roll}
              amount={amount}
              value={resolved(effect[amount], book.whole)}
              onChange={(value) => onChange({ ...effect, [amount]: value })}
            />
          ))}
      {roll && (
        <Conditions
          roll={roll}
          words={wordsOf(effect)}
          vocabulary={vocabulary}
          onChange={(words) => onChange(withWords(effect, words))}
        />
      )}
      <Faults problems={problems} />
    </fieldset>
  );
}
