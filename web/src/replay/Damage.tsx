import { EmblemBadge } from "../map/Badges";
import { triesOn } from "../map/Counter";
import type { Unit } from "../protocol/table";
import { counted } from "../text/words";

const hasStory = (work: Unit) =>
  work.emblem === "breach" || work.emblem === "ramp" || triesOn(work).length > 0;

/** The works that were breached, battered or built. */
export function Damage({ works }: { works: Unit[] }) {
  const touched = works.filter(hasStory);
  return (
    <section class="panel stack">
      <h2>The works</h2>
      {touched.length > 0 && (
        <table class="report-table report-roll report-works">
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
