import type { Advice, Call, Odds } from "../protocol/generated";
import { fetchAdvice, fetchOdds, fetchTableAdvice, fetchTableOdds } from "./api";
import { ApiError } from "./call";

/** A game's own odds follow its house rules. */
export type OddsSource = { token: string } | { ruleSet: string };

const mostKept = 200;
const pausesWhenBusy = [300, 800, 2000];
const kept = new Map<string, Promise<Odds>>();

async function patiently<T>(ask: () => Promise<T>): Promise<T> {
  for (let tries = 0; ; ++tries) {
    try {
      return await ask();
    } catch (error) {
      const pause = pausesWhenBusy[tries];
      if (!(error instanceof ApiError && error.status === 503) || !pause) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

export function oddsOf(source: OddsSource, call: Call): Promise<Odds> {
  const key = JSON.stringify([source, call]);
  const odds =
    kept.get(key) ??
    patiently(() =>
      "token" in source ? fetchTableOdds(source.token, call) : fetchOdds(source.ruleSet, call),
    );
  // A Map keeps its order, so putting it back leaves the least recently used in front.
  kept.delete(key);
  kept.set(key, odds);
  const [oldest] = kept.keys();
  if (oldest && kept.size > mostKept) kept.delete(oldest);
  odds.catch(() => kept.delete(key));
  return odds;
}

export const adviceOn = (source: OddsSource, call: Call): Promise<Advice> =>
  patiently(() =>
    "token" in source ? fetchTableAdvice(source.token, call) : fetchAdvice(source.ruleSet, call),
  );
