import type { Progress } from "../protocol/table";
import { Icon } from "./Icon";
import "./Notes.css";

export const isNight = ({ phase }: Progress) => phase === "night";

/** What is true of the whole table: the date and weather, and then such things as the stores. */
export function Notes({ notes, progress }: { notes: readonly string[]; progress: Progress }) {
  const [date, ...others] = notes;
  if (!date) return null;
  const isDark = isNight(progress);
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
