import type { Call, Odds } from "../protocol/reference";
import { ApiError, fetchOdds, fetchTableOdds } from "./api";

/** A game's own odds follow its house rules. */
export type OddsSource = { token: string } | { ruleSet: string };

const mostKept = 200;
const pausesWhenBusy = [300, 800, 2000];
const kept = new Map<string, Promise<Odds>>();

async function patiently(source: OddsSource, call: Call): Promise<Odds> {
  for (let tries = 0; ; ++tries) {
    try {
      return await ("token" in source
        ? fetchTableOdds(source.token, call)
        : fetchOdds(source.ruleSet, call));
    } catch (error) {
      const pause = pausesWhenBusy[tries];
      if (!(error instanceof ApiError && error.status === 503) || !pause) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

export function oddsOf(source: OddsSource, call: Call): Promise<Odds> {
  const key = JSON.stringify([source, call]);
  const odds = kept.get(key) ?? patiently(source, call);
  // A Map keeps its order, so putting it back leaves the least recently used in front.
  kept.delete(key);
  kept.set(key, odds);
  const [oldest] = kept.keys();
  if (oldest && kept.size > mostKept) kept.delete(oldest);
  odds.catch(() => kept.delete(key));
  return odds;
}
