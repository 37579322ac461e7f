import { valueName } from "../components/Chart";
import type { Odds, Outcome } from "../protocol/generated";
import { chanceText, type Rolls, roughly } from "../text/estimates";
import { labelled } from "../text/words";

interface Row {
  name: string;
  figures: string[];
}

const chanceOf = (outcome: Outcome, value: string) =>
  outcome.chances.find((each) => each.value === value)?.chance ?? 0;

function change(by: number, decimals: number, rolls: Rolls): string {
  const size = Math.abs(by).toFixed(decimals);
  if (Number(size) === 0) return rolls ? "≈0" : "none";
  return roughly(`${by < 0 ? "−" : "+"}${size}`, rolls);
}

/** A number is compared by its mean, and anything else by the value whose chance moves most. */
function rowFor(a: Outcome, b: Outcome): Row {
  const title = [...new Set([a.title, b.title])].map(labelled).join(" / ");
  const rolls = a.sampled ?? b.sampled;
  if (a.kind === "number" && a.mean !== null && b.mean !== null) {
    return {
      name: `${title}, mean`,
      figures: [
        roughly(a.mean.toFixed(2), a.sampled),
        roughly(b.mean.toFixed(2), b.sampled),
        change(b.mean - a.mean, 2, rolls),
      ],
    };
  }
  const shift = (value: string) => chanceOf(b, value) - chanceOf(a, value);
  const value = [...a.chances, ...b.chances]
    .map((each) => each.value)
    .reduce((most, each) => (Math.abs(shift(each)) > Math.abs(shift(most)) + 1e-9 ? each : most));
  return {
    name: `${title}: ${valueName(a, value).toLowerCase()}`,
    figures: [
      chanceText(chanceOf(a, value), a.sampled, 1),
      chanceText(chanceOf(b, value), b.sampled, 1),
      change(100 * shift(value), rolls ? 0 : 1, rolls),
    ],
  };
}

interface Props {
  a: Odds;
  b: Odds;
  /** Either is the answer to an earlier question. */
  isPending: boolean;
  names?: [string, string];
}

/** The two situations in one table, which on a phone is the only way to see both at once. */
export function Comparison({ a, b, isPending, names = ["A", "B"] }: Props) {
  const rows = a.outcomes.flatMap((outcome) => {
    const other = b.outcomes.find(({ name }) => name === outcome.name);
    return other ? rowFor(outcome, other) : [];
  });
  return (
    <div class="panel odds-comparison" aria-busy={isPending}>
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
                <td key={at} class="answer">
                  {figure}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
