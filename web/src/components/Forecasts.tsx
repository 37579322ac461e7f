import { useState } from "preact/hooks";
import type { Call, Forecast, Outcome } from "../protocol/generated";
import { type OddsAnswer, useOdds } from "../server/odds";
import { estimateText } from "../text/estimates";
import { labelled, messageOf, percent, sentence } from "../text/words";
import { BriefChart, valueName } from "./Chart";
import "./Forecasts.css";

/** Two of a roll are one for each unit. More are a series, such as over more and more turns. */
const leastSeries = 3;

interface Props {
  token: string;
  forecast: Forecast;
  /** It then takes one line, if it is a yes or a no. */
  isInSeries: boolean;
  /** Another forecast has the same call, and so one answer with every outcome serves both. */
  isShared: boolean;
}

/** A figure that no die affects, such as the turns that a work takes, needs no chart. */
function Main({ outcome }: { outcome: Outcome }) {
  const [only, other] = outcome.chances;
  if (!only || other || !outcome.isExact || outcome.kind === "flag" || outcome.kind === "choice") {
    return <BriefChart outcome={outcome} />;
  }
  return (
    <b class="answer">
      {labelled(outcome.title)}: {valueName(outcome, only.value)}
    </b>
  );
}

/** The outcomes besides the one that is shown already. */
function MoreOdds({ token, call, shown }: { token: string; call: Call; shown: string }) {
  const odds = useOdds({ token }, call);
  return (
    <div class="stack" aria-busy={odds.isPending}>
      {odds.value?.outcomes.map(
        (each) => each.name !== shown && <BriefChart key={each.name} outcome={each} />,
      )}
      <Remark odds={odds} />
    </div>
  );
}

/** Why there are no figures, or that they are an estimate. */
function Remark({ odds: { value, error } }: { odds: OddsAnswer }) {
  if (error) return <p class="muted">No odds. {sentence(messageOf(error))}</p>;
  if (!value) return <p class="muted">Working out the odds…</p>;
  return value.sampled ? <small class="muted">{estimateText(value.sampled)}</small> : null;
}

function OneForecast({ token, forecast, isInSeries, isShared }: Props) {
  const [isOpen, setOpen] = useState(false);
  const { call, title, outcome } = forecast;
  const odds = useOdds({ token }, isShared ? call : { ...call, outcome });
  const outcomes = odds.value?.outcomes ?? [];
  const main = outcomes.find((each) => each.name === outcome) ?? outcomes[0];
  if (isInSeries && main?.kind === "flag" && !odds.value?.sampled) {
    const chance = main.chances.find(({ value }) => value === "true")?.chance ?? 0;
    return (
      <div class="forecast forecast-line" aria-busy={odds.isPending}>
        <p class="forecast-title">{title}</p> <b class="answer">{percent(chance)}</b>{" "}
        <span class="chart-track answer">
          <span style={{ width: `${100 * chance}%` }} />
        </span>
      </div>
    );
  }
  return (
    <div class="forecast" aria-busy={odds.isPending}>
      <p class="forecast-title">{title}</p>
      {main && <Main outcome={main} />}
      <Remark odds={odds} />
      {main && (odds.value?.hasMore || outcomes.length > 1) && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>More odds</summary>
          {isOpen && <MoreOdds token={token} call={call} shown={main.name} />}
        </details>
      )}
    </div>
  );
}

/** Those that follow one another with the same procedure. */
function runsOf(forecasts: readonly Forecast[]): Forecast[][] {
  const runs: Forecast[][] = [];
  for (const forecast of forecasts) {
    const last = runs.at(-1);
    if (last?.[0]?.call.procedure === forecast.call.procedure) last.push(forecast);
    else runs.push([forecast]);
  }
  return runs;
}

/** The odds of the rolls that a command would lead to. */
export function Forecasts({ token, forecasts }: { token: string; forecasts: readonly Forecast[] }) {
  if (forecasts.length === 0) return null;
  const isShared = (one: Forecast) =>
    forecasts.some(
      (other) => other !== one && JSON.stringify(other.call) === JSON.stringify(one.call),
    );
  return (
    <div class="forecasts">
      {runsOf(forecasts).map((run, place) => (
        <div key={place} class="forecast-run">
          {run.map((forecast, at) => (
            <OneForecast
              key={at}
              token={token}
              forecast={forecast}
              isShared={isShared(forecast)}
              isInSeries={run.length >= leastSeries}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
