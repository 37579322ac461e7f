import { spliced } from "../app/arrays";
import { Icon } from "../components/Icon";
import { folded, textOf } from "../editor/tree";
import type { Entry, Value } from "../protocol/generated";
import { alphabetical, capitalised } from "../text/words";
import { keyFor, keysIn, nameIn, specialRules } from "./own";

interface Props {
  id?: string;
  label: string;
  whole: Entry;
  value: Value[];
  /** The key of one that is not offered. */
  barred?: string;
  onChange: (value: Value[]) => void;
}

/** Some special rules, each with a way to take it off, and a menu of the rest. */
export function RuleList({ id, label, whole, value, barred, onChange }: Props) {
  function nameOf(word: Value): string {
    const key = keyFor(whole, specialRules, word);
    return key === undefined ? textOf(word) : capitalised(nameIn(whole, specialRules, key));
  }
  const offered = keysIn(whole, specialRules).filter(
    (key) => key !== barred && !value.map(folded).includes(folded(key)),
  );
  return (
    <div class="row house-chips">
      {value.map((word, at) => (
        <button
          key={at}
          type="button"
          class="button"
          aria-label={`Remove ${nameOf(word)}`}
          onClick={() => onChange(spliced(value, at, 1))}
        >
          {nameOf(word)} <Icon name="close" size={14} />
        </button>
      ))}
      <select
        id={id}
        class="field"
        aria-label={label}
        value=""
        disabled={offered.length === 0}
        onChange={({ currentTarget: select }) => {
          onChange([...value, select.value]);
          select.value = "";
        }}
      >
        <option value="">Add…</option>
        {alphabetical(offered, nameOf).map((key) => (
          <option key={key} value={key}>
            {nameOf(key)}
          </option>
        ))}
      </select>
    </div>
  );
}
