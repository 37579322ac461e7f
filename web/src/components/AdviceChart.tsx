import type { Advice, Prospect } from "../protocol/generated";
import { chanceText, estimateText } from "../text/estimates";
import { labelled } from "../text/words";
import { lastPart } from "./parameters";
import "./AdviceChart.css";

interface Props {
  advice: Advice;
  /** The value that stands chosen, if any. */
  chosen?: number;
  /** Values above it are shown hatched, and are barred unless `mayExceed`. */
  most?: number;
  mayExceed?: boolean;
  /** Without it the chart is only to be read. */
  onChoose?: (value: number) => void;
}

const meanOf = ({ kind, sampled }: Advice, { mean }: Prospect) =>
  kind === "flag" ? chanceText(mean, sampled) : mean.toFixed(mean > 0 && mean < 9.95 ? 1 : 0);

function wordsFor(advice: Advice, prospect: Prospect): string {
  const { choice, low, high } = prospect;
  const spread = advice.kind === "flag" ? "" : ` on average, likely ${low} to ${high}`;
  return `${labelled(advice.parameter)} ${choice}: ${labelled(advice.outcome).toLowerCase()} ${meanOf(advice, prospect)}${spread}`;
}

/** What to expect of each value that a player may choose before he rolls. */
export function AdviceChart({ advice, chosen, most = Infinity, mayExceed, onChoose }: Props) {
  const isFlag = advice.kind === "flag";
  const top = isFlag
    ? 1
    : Math.max(1, ...advice.prospects.map(({ high, mean }) => Math.max(high, mean)));
  const share = (value: number) => `${(100 * value) / top}%`;
  return (
    <figure class="advice">
      <figcaption>
        <b>{labelled(advice.outcome)}</b> for each{" "}
        {labelled(lastPart(advice.parameter)).toLowerCase()}:{" "}
        {isFlag ? "the chance" : "mean, and 90% range"}
      </figcaption>
      <div class="advice-columns" aria-hidden={!onChoose}>
        {advice.prospects.map((prospect) => {
          const { choice, mean, low, high } = prospect;
          const isOver = choice > most;
          const words = wordsFor(advice, prospect) + (isOver ? ", above the cap" : "");
          return (
            <button
              key={choice}
              type="button"
              title={words}
              aria-pressed={chosen === undefined ? undefined : choice === chosen}
              disabled={!onChoose || (isOver && !mayExceed)}
              data-over={isOver}
              onClick={() => onChoose?.(choice)}
            >
              <span class="visually-hidden">{words}</span>
              <b aria-hidden="true">{meanOf(advice, prospect)}</b>
              <span class="advice-plot" aria-hidden="true" data-kind={advice.kind}>
                <span
                  class="range"
                  style={{
                    bottom: share(isFlag ? 0 : low),
                    height: share(isFlag ? mean : high - low),
                  }}
                >
                  {!isFlag && high > low && (
                    <>
                      <small>{high}</small>
                      <small>{low}</small>
                    </>
                  )}
                </span>
                <span class="mean" style={{ bottom: share(mean) }} />
              </span>
              <span class="advice-choice" aria-hidden="true">
                {choice}
              </span>
            </button>
          );
        })}
      </div>
      {advice.sampled && <small class="muted">{estimateText(advice.sampled)}</small>}
      <Figures advice={advice} />
    </figure>
  );
}

function Figures({ advice }: { advice: Advice }) {
  const isFlag = advice.kind === "flag";
  const headings = isFlag ? ["Chance"] : ["Mean", "Deviation", "Likely", "None"];
  return (
    <details>
      <summary>As a table</summary>
      <table>
        <thead>
          <tr>
            {[labelled(advice.parameter), ...headings].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {advice.prospects.map(({ choice, mean, deviation, low, high, nothing }) => (
            <tr key={choice}>
              <th scope="row">{choice}</th>
              {(isFlag
                ? [chanceText(mean, advice.sampled, 1)]
                : [
                    mean.toFixed(1),
                    deviation.toFixed(1),
                    `${low} to ${high}`,
                    chanceText(nothing, advice.sampled),
                  ]
              ).map((figure, at) => (
                <td key={at}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
