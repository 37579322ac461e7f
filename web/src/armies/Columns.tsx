import type { UnreadColumn } from "../protocol/generated";
import { counted, labelled } from "../text/words";

/** What the player has said that a column is. A key of "" leaves it out. */
export interface Explained extends UnreadColumn {
  key: string;
  /** Its place among the columns that are shown. */
  place: number;
}

const unexplained = "?";

interface Props {
  unread: UnreadColumn[];
  keys: string[];
  explained: Explained[];
  onChange: (explained: Explained[]) => void;
}

/** The columns that were not read, each with a way to say what it is. */
export function Columns({ unread, keys, explained, onChange }: Props) {
  const waiting = unread.filter(({ heading }) => !explained.some((it) => it.heading === heading));
  // One that has been explained stays where it was, so that the answer can be changed.
  const columns = waiting.map((column) => ({ ...column, key: unexplained }));
  for (const column of [...explained].sort((one, other) => one.place - other.place)) {
    columns.splice(column.place, 0, column);
  }
  if (columns.length === 0) return null;

  function explain(column: UnreadColumn, place: number, key: string) {
    const others = explained.filter(({ heading }) => heading !== column.heading);
    onChange(key === unexplained ? others : [...others, { ...column, place, key }]);
  }

  return (
    <fieldset class="notice army-columns">
      <legend class="visually-hidden">Unread columns</legend>
      <p>
        {waiting.length > 0
          ? `${counted(waiting.length, "column was", "columns were")} not read. Say what each holds, or leave it out.`
          : "These columns are read as you have said."}
      </p>
      <div class="army-fields">
        {columns.map((column, place) => (
          <label key={column.heading} class="army-field">
            <span>
              <b>{column.heading}</b>
              {column.samples.length > 0 && `: ${column.samples.join(", ")}`}
            </span>
            <select
              class="field"
              value={column.key}
              onChange={(event) => explain(column, place, event.currentTarget.value)}
            >
              <option value={unexplained}>Not read</option>
              <option value="">Leave it out</option>
              {keys.map((key) => (
                <option key={key} value={key}>
                  {labelled(key)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
