import { Icon } from "../components/Icon";
import { isSameName, textOf, valueAt } from "../editor/tree";
import type { Value } from "../protocol/generated";
import { fetchRulebook } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import { alphabetical, capitalised, labelled } from "../text/words";
import { useBuilder } from "./Editing";

interface Props {
  choices: string[];
  rules: Value[];
  onChange: (rules: Value[]) => void;
}

/** A unit's special rules, each with its words. */
export function UnitRules({ choices, rules, onChange }: Props) {
  const { check, army } = useBuilder();
  const ruleSet = textOf(army.rules);
  const { value: book } = useAnswer(ruleSet, () => fetchRulebook(ruleSet));
  const published = (key: Value) => book?.specialRules.find((it) => isSameName(it.key, key));
  const own = (key: Value, part: string) =>
    textOf(valueAt(check.army, ["special-rules", textOf(key), part]));
  const nameOf = (key: Value) =>
    capitalised(own(key, "name") || published(key)?.name || labelled(textOf(key)));
  const wordsOf = (key: Value) =>
    own(key, "text") || book?.rules.find(({ id }) => id === published(key)?.id)?.text;
  const others = choices.filter((key) => !rules.some((rule) => isSameName(rule, key)));
  if (choices.length === 0 && rules.length === 0) return null;
  return (
    <fieldset class="builder-field">
      <legend class="eyebrow">Special rules</legend>
      <ul class="builder-rules">
        {rules.map((rule) => (
          <li key={textOf(rule)}>
            <details>
              <summary>{nameOf(rule)}</summary>
              <small class="muted">{wordsOf(rule)}</small>
            </details>
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove ${nameOf(rule)}`}
              onClick={() => onChange(rules.filter((each) => each !== rule))}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <select
          class="field"
          aria-label="Add a special rule"
          value=""
          onChange={({ currentTarget }) => {
            onChange([...rules, currentTarget.value]);
            currentTarget.value = "";
          }}
        >
          <option value="">Add a special rule…</option>
          {alphabetical(others, nameOf).map((key) => (
            <option key={key} value={key}>
              {nameOf(key)}
            </option>
          ))}
        </select>
      )}
    </fieldset>
  );
}
