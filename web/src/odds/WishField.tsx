import { valueName } from "../components/Chart";
import { NumberField } from "../components/NumberField";
import type { Outcome } from "../protocol/generated";
import { labelled } from "../text/words";
import type { Wish } from "./address";
import { isNumeric, partsOf, relations, valuesIn } from "./conditions";

interface ConditionProps {
  outcome: Outcome;
  condition: string;
  onChange: (condition: string) => void;
}

function NumberCondition({ outcome, condition, onChange }: ConditionProps) {
  const [relation, figure] = partsOf(condition);
  const title = labelled(outcome.title);
  // A figure to start from, so that choosing a relation gives an answer at once.
  const middle = Math.round(outcome.mean ?? Number(outcome.chances[0]?.value));
  return (
    <div class="together-number">
      <select
        class="field"
        aria-label={`${title} is`}
        value={relation}
        onChange={({ currentTarget: { value } }) =>
          onChange(value && `${value}:${figure || middle}`)
        }
      >
        <option value="">Any number</option>
        {[...relations.keys()].map((name) => (
          <option key={name} value={name}>
            {labelled(name)}
          </option>
        ))}
      </select>
      {relation && (
        <NumberField
          role="textbox"
          aria-label={`${title}, ${labelled(relation).toLowerCase()}`}
          least={Math.min(0, Number(outcome.chances[0]?.value))}
          value={figure}
          onFigure={(typed) => onChange(`${relation}:${typed}`)}
        />
      )}
    </div>
  );
}

function ChoiceCondition({ outcome, condition, onChange }: ConditionProps) {
  const ticked = valuesIn(condition);
  // One that is ticked stays, though a change to the form may have made it impossible.
  const values = [...new Set([...outcome.chances.map(({ value }) => value), ...ticked])];
  const toggle = (toggled: string) =>
    onChange(values.filter((value) => ticked.includes(value) !== (value === toggled)).join());
  return (
    <div class="together-values">
      {values.map((value) => (
        <label key={value} class="button">
          <input type="checkbox" checked={ticked.includes(value)} onChange={() => toggle(value)} />
          {valueName(outcome, value)}
        </label>
      ))}
    </div>
  );
}

interface Props {
  label: string;
  outcomes: Outcome[];
  wish: Wish;
  onOutcome: (name: string) => void;
  onCondition: (condition: string) => void;
}

/** Picks an outcome, and which of its values are wanted. */
export function WishField({ label, outcomes, wish, onOutcome, onCondition }: Props) {
  const outcome = outcomes.find(({ name }) => name === wish.outcome);
  const Condition = outcome && isNumeric(outcome) ? NumberCondition : ChoiceCondition;
  return (
    <fieldset class="together-wish">
      <legend class="eyebrow">{label}</legend>
      <select
        class="field"
        aria-label={label}
        value={wish.outcome}
        onChange={(event) => onOutcome(event.currentTarget.value)}
      >
        {outcomes.map(({ name, title }) => (
          <option key={name} value={name}>
            {labelled(title)}
          </option>
        ))}
      </select>
      {outcome && <Condition outcome={outcome} condition={wish.condition} onChange={onCondition} />}
    </fieldset>
  );
}
