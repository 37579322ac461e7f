import { EmblemBadge } from "../map/Badges";
import { triesOn } from "../map/Counter";
import type { Mark, Unit } from "../protocol/generated";
import { counted } from "../text/words";

function hasStory(work: Unit, marks: readonly Mark[]): boolean {
  const isMarked = marks.some((mark) => mark.work === work.handle);
  return isMarked || work.emblem === "breach" || work.emblem === "ramp" || triesOn(work).length > 0;
}

/** The works that were breached, battered or built. */
export function Damage({ works, marks }: { works: Unit[]; marks: readonly Mark[] }) {
  const touched = works.filter((work) => hasStory(work, marks));
  return (
    <section class="panel stack">
      <h2>The works</h2>
      {touched.length > 0 && (
        <table class="report-table report-roll report-works stackable">
          <thead>
            <tr>
              <th scope="col">Work</th>
              <th scope="col">State</th>
            </tr>
          </thead>
          <tbody>
            {touched.map(({ handle, name, emblem, side, remarks, losses }) => (
              <tr key={handle}>
                <th scope="row">
                  <EmblemBadge emblem={emblem} side={side} /> <b>{handle}</b> {name}
                </th>
                <td>{[losses, ...remarks.map(({ text }) => text)].join("; ")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="muted">
        Not breached or under attack: {counted(works.length - touched.length, "work")}.
      </p>
    </section>
  );
}
