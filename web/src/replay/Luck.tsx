import { SideMark } from "../components/SideMark";
import type { Luck, Side } from "../protocol/generated";
import { capitalised, percent, uncertain } from "../text/words";

function verdictOn(percentile: number): string {
  if (percentile < 0.05) return "very unlucky";
  if (percentile < 0.25) return "unlucky";
  if (percentile <= 0.75) return "ordinary luck";
  return percentile <= 0.95 ? "lucky" : "very lucky";
}

/** One side's dice against expectation. */
export function LuckOf({ name, side, luck }: { name: string; side: Side; luck: Luck }) {
  const { rolls, scored, expected, percentile } = luck;
  const isMeasured = rolls.some(({ isTotal }) => !isTotal);
  return (
    <div class={`report-luck stack of-side-${side}`}>
      <h3>
        <SideMark side={side} /> {name}
        {isMeasured && `: ${verdictOn(percentile)}`}
      </h3>
      {isMeasured ? (
        <>
          <div class="report-gauge" aria-hidden="true">
            <span style={{ left: `${100 * percentile}%` }}>
              <SideMark side={side} />
            </span>
            <small>Unlucky</small>
            <small>Lucky</small>
          </div>
          <p>
            Scored {scored} where {expected.toFixed(1)} were expected. The same rolls would score
            less in {percent(uncertain(percentile))} of games.
          </p>
        </>
      ) : (
        <p class="muted">No dice have been rolled for a score.</p>
      )}
      {rolls.length > 0 && (
        <table class="report-table stackable">
          <thead>
            <tr>
              <th scope="col">Roll</th>
              <th scope="col">Dice</th>
              <th scope="col">Expected</th>
              <th scope="col">Scored</th>
            </tr>
          </thead>
          <tbody>
            {rolls.map((roll) => (
              <tr key={`${roll.what} ${roll.isTotal}`}>
                <th scope="row">
                  {capitalised(roll.what)}
                  {roll.isTotal && "*"}
                </th>
                <td>{roll.dice}</td>
                <td>{roll.expected.toFixed(1)}</td>
                <td>{roll.scored}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rolls.some(({ isTotal }) => isTotal) && (
        <small class="muted">* Added up, and not counted as luck, since some are better low.</small>
      )}
    </div>
  );
}
