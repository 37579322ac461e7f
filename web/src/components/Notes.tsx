import type { Progress, Table } from "../protocol/generated";
import { Icon } from "./Icon";
import "./Notes.css";

export const isNight = ({ nightPhases }: Table, { phase }: Progress) => nightPhases.includes(phase);

interface Props {
  table: Table;
  notes: readonly string[];
  progress: Progress;
}

/** What is true of the whole table: the date and weather, and then such things as the stores. */
export function Notes({ table, notes, progress }: Props) {
  const [date, ...others] = notes;
  if (!date) return null;
  const isDark = isNight(table, progress);
  return (
    <section class="notes" aria-label="Date and stores" data-night={isDark}>
      <p>
        <Icon name={isDark ? "moon" : "sun"} size={18} />
        <b>
          {date} {isDark && "Night."}
        </b>
      </p>
      {others.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </section>
  );
}
