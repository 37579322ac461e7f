import type { ComponentChildren } from "preact";
import { Chart } from "../components/Chart";
import { FormProblem } from "../components/FormProblem";
import type { Parameter } from "../protocol/generated";
import type { OddsAnswer } from "../server/odds";
import { estimateText } from "../text/estimates";
import { IdleNotes } from "./IdleNotes";

/** Whether the figures are exact, and if not how good they are. */
export function basisOf({ value, isPending, isRefining }: OddsAnswer): string {
  if (isPending) return "Working out the odds…";
  if (!value?.sampled) return "Exact: every fall of the dice is counted.";
  const why = isRefining ? "Trying for exact odds…" : "Exact odds would take too long.";
  return `${estimateText(value.sampled)} ${why}`;
}

export function Results({
  odds,
  parameters,
  children,
}: {
  odds: OddsAnswer;
  parameters: Parameter[];
  children?: ComponentChildren;
}) {
  const { value, error, isPending } = odds;
  return (
    <div class="odds-results panel stack" aria-busy={isPending}>
      <FormProblem parameters={parameters} error={error} />
      {(value || isPending) && (
        <p class={value?.sampled ? "notice" : "muted"} role="status">
          {basisOf(odds)}
        </p>
      )}
      <IdleNotes parameters={parameters} odds={value} />
      {children}
      <div class="odds-charts">
        {value?.outcomes.map((outcome) => (
          <Chart key={outcome.name} outcome={outcome} />
        ))}
      </div>
    </div>
  );
}
