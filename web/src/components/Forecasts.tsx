import { useState } from "preact/hooks";
import type { Forecast, Outcome } from "../protocol/generated";
import { oddsOf } from "../server/odds";
import { useAnswer } from "../server/useAnswer";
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
}

/** A figure that no die affects, such as the turns that a work takes, needs no chart. */
function Main({ outcome }: { outcome: Outcome }) {
  const [only, other] = outcome.chances;
  if (!only || other || outcome.kind === "flag" || outcome.kind === "choice") {
    return <BriefChart outcome={outcome} />;
  }
  return (
    <b>
      {labelled(outcome.title)}: {valueName(outcome, only.value)}
    </b>
  );
}

function OneForecast({ token, forecast, isInSeries }: Props) {
  const [isOpen, setOpen] = useState(false);
  const { call, title } = forecast;
  const odds = useAnswer(JSON.stringify([token, call]), () => oddsOf({ token }, call));
  const outcomes = odds.value?.outcomes ?? [];
  const main = outcomes.find((each) => each.name === forecast.outcome) ?? outcomes[0];
  const others = outcomes.filter((each) => each !== main);
  if (isInSeries && main?.kind === "flag" && !odds.value?.sampled) {
    const chance = main.chances.find(({ value }) => value === "true")?.chance ?? 0;
    return (
      <div class="forecast forecast-line" aria-busy={odds.isPending}>
        <p class="forecast-title">{title}</p> <b>{percent(chance)}</b>{" "}
        <span class="chart-track">
          <span style={{ width: `${100 * chance}%` }} />
        </span>
      </div>
    );
  }
  return (
    <div class="forecast" aria-busy={odds.isPending}>
      <p class="forecast-title">{title}</p>
      {main && <Main outcome={main} />}
      {odds.error && <p class="muted">No odds. {sentence(messageOf(odds.error))}</p>}
      {!main && !odds.error && <p class="muted">Working out the odds…</p>}
      {odds.value?.sampled && (
        <small class="muted">
          Estimated from {odds.value.sampled.toLocaleString("en-GB")} rolls.
        </small>
      )}
      {others.length > 0 && (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>More odds</summary>
          <div class="stack">
            {isOpen && others.map((each) => <BriefChart key={each.name} outcome={each} />)}
          </div>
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
  return (
    <div class="forecasts">
      {runsOf(forecasts).map((run, place) => (
        <div key={place} class="forecast-run">
          {run.map((forecast, at) => (
            <OneForecast
              key={at}
              token={token}
              forecast={forecast}
              isInSeries={run.length >= leastSeries}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
