import { Icon } from "../components/Icon";
import { Origin } from "../components/Origin";
import { Problem } from "../components/Problem";
import { RuleWords } from "../components/RuleWords";
import type { Entry, HouseCheck } from "../protocol/generated";
import { sentence } from "../text/words";
import { difference, listed, without } from "./changes";
import { nameOf, shown, withoutKeys } from "./words";

interface Props {
  data: Entry;
  changes: Entry;
  check?: HouseCheck;
  onChange: (changes: Entry) => void;
}

/** What has been changed, and the rules that now read differently. */
export function ChangeList({ data, changes, check, onChange }: Props) {
  const all = listed(changes, data);
  const problems = check?.problems
    .map(withoutKeys)
    .map(({ path, text }) => (path.length > 0 ? `${nameOf(path)}: ${text}` : text));
  return (
    <section class="panel stack" aria-label="Your changes">
      <h2>Your changes</h2>
      {all.length === 0 ? (
        <p class="muted">None yet. Change any number or table, and the odds will follow.</p>
      ) : (
        <ul class="house-changes">
          {all.map(({ keys, value, published }) => (
            <li key={keys.join(".")}>
              <span>
                {nameOf(keys)}: <b>{shown(value)}</b>{" "}
                <span class="muted">(was {shown(published)})</span>
              </span>
              <button
                type="button"
                class="button quiet"
                aria-label={`Undo ${nameOf(keys)}`}
                title="Put back"
                onClick={() => onChange(difference(data, without(changes, keys)))}
              >
                <Icon name="undo" size={16} />
              </button>
            </li>
          ))}
        </ul>
      )}
      <Problem error={problems?.map(sentence).join("\n")} />
      {all.length > 0 && !!check?.rules.length && (
        <div>
          <h3 class="eyebrow">The rules as they now read</h3>
          <ul class="house-rules" aria-label="Rules touched">
            {check.rules.map((rule) => (
              <li key={rule.id}>
                <b>{rule.id}</b>{" "}
                <span>
                  <RuleWords rule={rule} /> <Origin origin={rule.origin} />
                </span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
