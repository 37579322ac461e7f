// The fields of a special rule: all of them for a club's own, and the price for a published one.

import { spliced } from "../app/arrays";
import { Icon } from "../components/Icon";
import { NumberField } from "../components/NumberField";
import { RuleWords } from "../components/RuleWords";
import { entriesOf, figureOf, listOf, textOf } from "../editor/tree";
import { pairsOf } from "../protocol/entries";
import type { Entry, Value } from "../protocol/generated";
import type { Book } from "./book";
import { EffectFields } from "./EffectFields";
import { effectsText, movedTo } from "./effects";
import { Faults, Labelled, problemsWithin } from "./Labelled";
import { entryIn, specialRules, withEntry } from "./own";
import { RuleList } from "./RuleList";
import { shown } from "./words";

interface Props {
  book: Book;
  ruleKey: string;
}

const knownKeys = ["name", "text", "points", "small-points", "effects", "yields-to"];

function editing({ book, ruleKey }: Props) {
  const rule = entryIn(book.whole, specialRules, ruleKey);
  function set(key: string, value: Value | undefined) {
    const changed = Object.fromEntries(pairsOf({ ...rule, [key]: value }));
    book.onChange(withEntry(book.whole, specialRules, ruleKey, changed));
  }
  const problemsAt = (...path: (string | number)[]) =>
    problemsWithin(book.problems, [specialRules, ruleKey, ...path]);
  return { rule, set, problemsAt };
}

function Prices(props: Props) {
  const { rule, set, problemsAt } = editing(props);
  const field = (key: string, label: string, usual: string) => (
    <Labelled label={label} problems={problemsAt(key)}>
      {(wiring) => (
        <NumberField
          {...wiring}
          isWhole
          placeholder={usual}
          value={figureOf(rule[key])}
          onFigure={(figure) => set(key, figure === "" ? undefined : figure)}
        />
      )}
    </Labelled>
  );
  const hasSmall = props.book.workshop.vocabulary.hasSmallUnits || "small-points" in rule;
  return (
    <div class="house-prices">
      {field("points", "Points", "0")}
      {hasSmall && field("small-points", "For a small unit", textOf(rule.points ?? 0))}
    </div>
  );
}

function Effects(props: Props) {
  const { book } = props;
  const { vocabulary } = book.workshop;
  const { rule, set, problemsAt } = editing(props);
  const effects = entriesOf(rule.effects);
  const [first] = vocabulary.rolls;
  const setEffects = (list: Entry[]) => set("effects", list.length > 0 ? list : undefined);
  return (
    <>
      {effects.map((effect, at) => (
        <EffectFields
          key={at}
          book={book}
          title={`Effect ${at + 1}`}
          effect={effect}
          problems={problemsAt("effects", at)}
          onChange={(changed) => setEffects(spliced(effects, at, 1, ...(changed ? [changed] : [])))}
        />
      ))}
      <Faults problems={problemsAt("effects").filter(({ path }) => path.length === 3)} />
      {first && effects.length < vocabulary.mostEffects && (
        <button
          type="button"
          class="button"
          onClick={() => setEffects([...effects, movedTo(first, {}, vocabulary, book.whole)])}
        >
          <Icon name="plus" size={16} /> Add an effect
        </button>
      )}
    </>
  );
}

export function OwnRuleFields(props: Props) {
  const { book, ruleKey } = props;
  const { rule, set, problemsAt } = editing(props);
  const words = effectsText(rule.effects, book.workshop.vocabulary, book.whole);
  return (
    <>
      <Labelled label="Text for its card" problems={problemsAt("text")}>
        {(wiring) => (
          <textarea
            class="field"
            {...wiring}
            rows={2}
            value={textOf(rule.text)}
            onInput={({ currentTarget }) => set("text", currentTarget.value || undefined)}
          />
        )}
      </Labelled>
      <Prices {...props} />
      <h3>Effects</h3>
      <Effects {...props} />
      <p class="house-words" role="status" aria-label="In words">
        {words || "It changes no roll, so the players must apply its text themselves."}
      </p>
      <Labelled label="No use to a unit that also has" problems={problemsAt("yields-to")}>
        {({ id }) => (
          <RuleList
            id={id}
            label="No use to a unit that also has"
            whole={book.whole}
            value={listOf(rule["yields-to"])}
            barred={ruleKey}
            onChange={(list) => set("yields-to", list.length > 0 ? list : undefined)}
          />
        )}
      </Labelled>
      {pairsOf(rule)
        .filter(([key]) => !knownKeys.includes(key))
        .map(([key, value]) => (
          <div key={key} class="house-field">
            <button type="button" class="button" onClick={() => set(key, undefined)}>
              <Icon name="bin" size={16} /> Remove {key}: {shown(value)}
            </button>
            <Faults problems={problemsAt(key)} />
          </div>
        ))}
    </>
  );
}

export function PublishedRuleFields(props: Props) {
  const { rulebook, workshop, whole } = props.book;
  const special = rulebook.specialRules.find(({ key }) => key === props.ruleKey);
  const entry = rulebook.rules.find(({ id }) => id === special?.id);
  const words = effectsText(editing(props).rule.effects, workshop.vocabulary, whole);
  return (
    <>
      {entry && (
        <p>
          <b>{entry.id}</b> <RuleWords rule={entry} />
        </p>
      )}
      {words && (
        <p class="house-words" role="status" aria-label="In words">
          {words}
        </p>
      )}
      {special?.isCoded && (
        <small class="muted">
          {words
            ? "A copy has those effects, and nothing else that this rule does."
            : "What this rule does is no effect on a roll, so a copy has only its price."}
        </small>
      )}
      <Prices {...props} />
    </>
  );
}
