import type { Outcome } from "../protocol/generated";
import { chanceText, roughly } from "../text/estimates";
import { labelled, uncertain } from "../text/words";
import "./Chart.css";

/** Long tails of numbers are left out below this chance. */
const leastShown = 0.0005;

export function valueName(outcome: Outcome, value: string): string {
  if (outcome.kind === "flag") return value === "true" ? "Yes" : "No";
  return outcome.kind === "length" ? rounded(value) : labelled(value);
}

/** "5.8125" is "about 5.8", but "2.25" is short enough as it is. */
function rounded(value: string): string {
  if (!/\.\d{3}/.test(value)) return value;
  const exact = Number(value);
  return `about ${exact < 1 ? Number(exact.toPrecision(2)) : exact.toFixed(1)}`;
}

function rowsOf(outcome: Outcome, least: number) {
  let below = 0;
  const rows = outcome.chances.map(({ value, chance }, index) => {
    const atLeast = index === 0 ? 1 : uncertain(Math.max(chance, 1 - below));
    below += chance;
    return { value, chance, atLeast };
  });
  return outcome.kind === "number" && rows.length > 8
    ? rows.filter((row) => row.chance >= least)
    : rows;
}

function Caption({ outcome }: { outcome: Outcome }) {
  return (
    <span class="chart-caption">
      <b>{labelled(outcome.title)}</b>
      {outcome.kind === "number" && outcome.mean !== null && (
        <span class="answer">
          mean {roughly(outcome.mean.toFixed(outcome.mean < 100 ? 2 : 0), outcome.sampled)}
        </span>
      )}
    </span>
  );
}

/** One outcome in full: a bar for each value, with its figures. */
export function Chart({ outcome, isBrief = false }: { outcome: Outcome; isBrief?: boolean }) {
  const rows = rowsOf(outcome, leastShown);
  const isNumber = outcome.kind === "number";
  // Numbers show their shape best against the likeliest; choices are shares of the whole.
  const full = isNumber ? Math.max(...rows.map((row) => row.chance)) : 1;
  const hidden = outcome.chances.length - rows.length;
  return (
    <div>
      <table class="chart" data-kind={outcome.kind}>
        <caption>
          <Caption outcome={outcome} />
        </caption>
        <thead class={isNumber ? undefined : "visually-hidden"}>
          <tr>
            <th scope="col">
              <span class="visually-hidden">Result</span>
            </th>
            <td />
            <th scope="col">Chance</th>
            {isNumber && <th scope="col">At least</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ value, chance, atLeast }) => (
            <tr key={value}>
              <th scope="row">{valueName(outcome, value)}</th>
              <td class="chart-track">
                <span style={{ width: `${(100 * chance) / full}%` }} />
              </td>
              <td>{chanceText(chance, outcome.sampled, isBrief ? 0 : 1)}</td>
              {isNumber && <td class="muted">{chanceText(atLeast, outcome.sampled, 1)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {hidden > 0 && (
        <small class="muted">
          And {hidden} more, each under {roughly("0.05%", outcome.sampled)}.
        </small>
      )}
    </div>
  );
}

/** A number with too many values to label each: its shape, and where nine rolls in ten fall. */
function Spread({ outcome }: { outcome: Outcome }) {
  const rows = rowsOf(outcome, 0);
  const within = (least: number) => rows.filter(({ atLeast }) => atLeast > least).at(-1)?.value;
  const likeliest = Math.max(...rows.map((row) => row.chance));
  return (
    <div>
      <Caption outcome={outcome} />
      <div class="chart-spread answer" aria-hidden="true">
        {rows.map(({ value, chance }) => (
          <span key={value} style={{ height: `${(100 * chance) / likeliest}%` }} />
        ))}
      </div>
      <small class="answer">
        90% from {within(0.95)} to {within(0.05)}
      </small>
    </div>
  );
}

/** One outcome in little room: numbers stand as columns. */
export function BriefChart({ outcome }: { outcome: Outcome }) {
  const rows = rowsOf(outcome, 0.01);
  if (outcome.kind !== "number") return <Chart outcome={outcome} isBrief />;
  const isWide =
    rows.length > 14 || (rows.length > 7 && rows.some(({ value }) => value.length > 2));
  if (isWide) return <Spread outcome={outcome} />;
  const likeliest = Math.max(...rows.map((row) => row.chance));
  return (
    <div>
      <Caption outcome={outcome} />
      <ol class="chart-columns answer">
        {rows.map(({ value, chance }) => (
          <li key={value}>
            <b>{value}</b>
            <span style={{ height: `${(2.2 * chance) / likeliest}rem` }} />
            <small>{chanceText(chance, outcome.sampled)}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}
