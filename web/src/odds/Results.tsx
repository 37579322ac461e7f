import type { ComponentChildren } from "preact";
import { Chart } from "../components/Chart";
import { FormProblem } from "../components/FormProblem";
import type { Odds, Parameter } from "../protocol/generated";
import type { Answer } from "../server/useAnswer";
import { IdleNotes } from "./IdleNotes";

export function Results({
  odds,
  parameters,
  children,
}: {
  odds: Answer<Odds | null>;
  parameters: Parameter[];
  children?: ComponentChildren;
}) {
  const { value, error, isPending } = odds;
  const basis = value?.sampled
    ? `Estimated from ${value.sampled.toLocaleString("en-GB")} rolls, as there are too many ways to count.`
    : "Exact: every fall of the dice is counted.";
  return (
    <div class="odds-results panel stack" aria-busy={isPending}>
      <FormProblem parameters={parameters} error={error} />
      {(value || isPending) && (
        <p class="muted" role="status">
          {isPending ? "Working out the odds…" : basis}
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
