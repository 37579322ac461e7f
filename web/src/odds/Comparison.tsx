import { asKnown, valueName } from "../components/Chart";
import type { Odds, Outcome } from "../protocol/generated";
import { labelled, percent } from "../text/words";

interface Row {
  name: string;
  figures: string[];
}

const chanceOf = (outcome: Outcome, value: string) =>
  asKnown(outcome, outcome.chances.find((each) => each.value === value)?.chance ?? 0);

function change(by: number, decimals: number): string {
  const size = Math.abs(by).toFixed(decimals);
  return Number(size) === 0 ? "none" : `${by < 0 ? "−" : "+"}${size}`;
}

/** A number is compared by its mean, and anything else by the value whose chance moves most. */
function rowFor(a: Outcome, b: Outcome): Row {
  const title = [...new Set([a.title, b.title])].map(labelled).join(" / ");
  if (a.kind === "number" && a.mean !== null && b.mean !== null) {
    return {
      name: `${title}, mean`,
      figures: [a.mean.toFixed(2), b.mean.toFixed(2), change(b.mean - a.mean, 2)],
    };
  }
  const shift = (value: string) => chanceOf(b, value) - chanceOf(a, value);
  const value = [...a.chances, ...b.chances]
    .map((each) => each.value)
    .reduce((most, each) => (Math.abs(shift(each)) > Math.abs(shift(most)) + 1e-9 ? each : most));
  return {
    name: `${title}: ${valueName(a, value).toLowerCase()}`,
    figures: [
      percent(chanceOf(a, value), 1),
      percent(chanceOf(b, value), 1),
      change(100 * shift(value), 1),
    ],
  };
}

interface Props {
  a: Odds;
  b: Odds;
  names?: [string, string];
}

/** The two situations in one table, which on a phone is the only way to see both at once. */
export function Comparison({ a, b, names = ["A", "B"] }: Props) {
  const rows = a.outcomes.flatMap((outcome) => {
    const other = b.outcomes.find(({ name }) => name === outcome.name);
    return other ? rowFor(outcome, other) : [];
  });
  return (
    <div class="panel odds-comparison">
      <table class="stackable" aria-label="The difference">
        <thead>
          <tr>
            {["The difference", ...names, "Change"].map((heading) => (
              <th key={heading} scope="col" class="eyebrow">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, figures }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {figures.map((figure, at) => (
                <td key={at}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
