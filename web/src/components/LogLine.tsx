import type { LogEntry } from "../protocol/table";
import { signed } from "../text/words";
import { Die } from "./Die";
import "./LogLine.css";

interface Props {
  entry: LogEntry;
  onRule: (id: string) => void;
}

export function LogLine({ entry, onRule }: Props) {
  const cite = (id: string) => (
    <button key={id} type="button" class="log-rule" onClick={() => onRule(id)}>
      {id}
    </button>
  );
  return (
    <li class={`log-line log-${entry.kind}`}>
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
