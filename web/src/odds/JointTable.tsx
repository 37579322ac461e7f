import { valueName } from "../components/Chart";
import { Scroller } from "../components/Scroller";
import type { JointChance, Outcome } from "../protocol/generated";
import { chanceText } from "../text/estimates";
import { labelled, uncertain } from "../text/words";
import { isNumeric, type Test } from "./conditions";

/** One of the two outcomes, and what is asked of it. */
export interface Axis {
  outcome: Outcome;
  test?: Test;
}

/** The values that share a row or a column. */
interface Band {
  values: string[];
  passes: boolean;
}

const mostInFull = 8;
const mostBands = 20;
const thinTail = 0.0005;

/** Sums are rounded, so only the count of pairs can tell what is certain. */
export function shareOf(some: JointChance[], all: JointChance[]): number {
  const sum = (pairs: JointChance[]) => pairs.reduce((total, { chance }) => total + chance, 0);
  if (some.length === 0) return 0;
  return some.length === all.length ? 1 : uncertain(sum(some) / sum(all));
}

/**
 * A number with many values has its thin tails gathered, and the rest in runs. No band is partly
 * what was asked for and partly not.
 */
function bandsOf({ outcome, test }: Axis): Band[] {
  const isGathered = isNumeric(outcome) && outcome.chances.length > mostInFull;
  let below = 0;
  let place = 0;
  const places = outcome.chances.map(({ chance }) => {
    const isInTail = isGathered && (below < thinTail || 1 - below < thinTail);
    below += chance;
    return isInTail ? place : ++place;
  });
  const run = isGathered ? Math.ceil(place / mostBands) : 1;
  const bands: Band[] = [];
  let lastKey = "";
  for (const [at, { value }] of outcome.chances.entries()) {
    const passes = test?.passes(value) ?? true;
    const key = `${Math.floor((places[at] ?? 0) / run)} ${passes}`;
    if (key !== lastKey) bands.push({ values: [], passes });
    bands.at(-1)?.values.push(value);
    lastKey = key;
  }
  return bands;
}

function headingOf(outcome: Outcome, { values }: Band): string {
  const ends = new Set([values[0], values.at(-1)].map((value = "") => valueName(outcome, value)));
  return [...ends].join("\u00a0to\u00a0");
}

function within(pairs: JointChance[], side: "first" | "second", band: Band): JointChance[] {
  const values = new Set(band.values);
  return pairs.filter((pair) => values.has(pair[side]));
}

interface Props {
  axes: [Axis, Axis];
  pairs: JointChance[];
  /** Its name, where there are two. */
  situation?: string;
}

/** Every pair of values, with totals. The outcome with fewer goes across, for a phone's sake. */
export function JointTable({ axes, pairs, situation = "" }: Props) {
  const first = { ...axes[0], side: "first" as const, bands: bandsOf(axes[0]) };
  const second = { ...axes[1], side: "second" as const, bands: bandsOf(axes[1]) };
  const [down, across] =
    second.bands.length > first.bands.length ? [second, first] : [first, second];
  const rolls = first.outcome.sampled;
  const isAsked = Boolean(first.test ?? second.test);
  const title = `${labelled(down.outcome.title)} (down) with ${labelled(across.outcome.title).toLowerCase()} (across)`;
  const figure = (some: JointChance[]) => chanceText(shareOf(some, pairs), rolls, 1);

  function cell(some: JointChance[], isCounted: boolean, at: number) {
    return (
      <td key={at} data-counted={isCounted}>
        {some.length > 0 || rolls ? figure(some) : "–"}
        {isCounted && <span class="visually-hidden">, counted</span>}
      </td>
    );
  }
  return (
    <>
      <b aria-hidden="true">{title}</b>
      <Scroller label={`${situation} ${title}`.trim()}>
        <table class="joint answer" aria-label={title}>
          <thead>
            <tr>
              <td />
              {across.bands.map((band, at) => (
                <th key={at} scope="col">
                  {headingOf(across.outcome, band)}
                </th>
              ))}
              <th scope="col">Total</th>
            </tr>
          </thead>
          <tbody>
            {down.bands.map((band, place) => {
              const row = within(pairs, down.side, band);
              return (
                <tr key={place}>
                  <th scope="row">{headingOf(down.outcome, band)}</th>
                  {across.bands.map((column, at) =>
                    cell(
                      within(row, across.side, column),
                      isAsked && band.passes && column.passes,
                      at,
                    ),
                  )}
                  <td>{figure(row)}</td>
                </tr>
              );
            })}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Total</th>
              {across.bands.map((column, at) => (
                <td key={at}>{figure(within(pairs, across.side, column))}</td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
      </Scroller>
      <small class="muted">
        {isAsked && "The boxed cells are those that you asked for. "}
        {!rolls && "A dash is a pair that cannot happen."}
      </small>
    </>
  );
}
