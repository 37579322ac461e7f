import type { LogEntry, PerSide } from "../protocol/generated";
import { signed } from "../text/words";
import { Die } from "./Die";
import "./LogLine.css";

interface Props {
  entry: LogEntry;
  sides?: PerSide<string>;
  /** The ids of the rules that house rules have changed. */
  amended: ReadonlySet<string>;
  onRule: (id: string) => void;
}

export function LogLine({ entry, sides, amended, onRule }: Props) {
  const cite = (id: string) => (
    <button
      key={id}
      type="button"
      class="log-rule"
      data-amended={amended.has(id) || undefined}
      onClick={() => onRule(id)}
    >
      {id}
      {amended.has(id) && " (house)"}
    </button>
  );
  return (
    <li class={`log-line log-${entry.kind}`} data-secret-of={entry.secretOf}>
      {entry.secretOf !== undefined && (
        <small class="log-secret">
          Secret<span class="visually-hidden">{sides && ` of ${sides[entry.secretOf]}`}:</span>{" "}
        </small>
      )}
      {entry.text} {entry.rules.map(cite)}
      {!!entry.dice?.length && (
        <span class="log-dice">
          {entry.dice.map((face, at) => (
            <Die key={at} face={face} sides={entry.sides} />
          ))}
        </span>
      )}
      {entry.modifiers?.map(({ why, value, rule }) => (
        <span key={why} class="log-modifier">
          <b>{signed(value)}</b> {why} {rule && cite(rule)}
        </span>
      ))}
    </li>
  );
}
