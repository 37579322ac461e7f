import type { Advice, Call, Odds, OddsRequest } from "../protocol/generated";
import { fetchAdvice, fetchOdds, fetchTableAdvice, fetchTableOdds } from "./api";
import { ApiError } from "./call";
import { type Answer, useAnswer } from "./useAnswer";

/** A game's own odds follow its house rules. */
export type OddsSource = { token: string } | { ruleSet: string };

const mostKept = 200;
const pausesWhenBusy = [300, 800, 2000];
/** A question must stand this long before it is worth seconds of the engine's time. */
const pauseBeforeFullEffort = 400;

const pause = (time: number) => new Promise((resume) => setTimeout(resume, time));

async function patiently<T>(ask: () => Promise<T>): Promise<T> {
  for (let tries = 0; ; ++tries) {
    try {
      return await ask();
    } catch (error) {
      const time = pausesWhenBusy[tries];
      if (!(error instanceof ApiError && error.status === 503) || !time) throw error;
      await pause(time);
    }
  }
}

/** Asks each question only once, while it is among the latest. */
class Memory<T> {
  private readonly kept = new Map<string, Promise<T>>();

  has = (question: unknown) => this.kept.has(JSON.stringify(question));

  answer(question: unknown, ask: () => Promise<T>): Promise<T> {
    const { kept } = this;
    const key = JSON.stringify(question);
    const answer = kept.get(key) ?? patiently(ask);
    // A Map keeps its order, so putting it back leaves the least recently used in front.
    kept.delete(key);
    kept.set(key, answer);
    const [oldest] = kept.keys();
    if (oldest && kept.size > mostKept) kept.delete(oldest);
    answer.catch(() => kept.delete(key));
    return answer;
  }
}

const knownOdds = new Memory<Odds>();
const knownAdvice = new Memory<Advice>();

const oddsOf = (source: OddsSource, request: OddsRequest) =>
  knownOdds.answer([source, request], () =>
    "token" in source ? fetchTableOdds(source.token, request) : fetchOdds(source.ruleSet, request),
  );

export const adviceOn = (source: OddsSource, call: Call) =>
  knownAdvice.answer([source, call], () =>
    "token" in source ? fetchTableAdvice(source.token, call) : fetchAdvice(source.ruleSet, call),
  );

export interface OddsAnswer extends Answer<Odds | null> {
  /** The value is an estimate, and exact odds are being tried for. */
  isRefining: boolean;
}

/**
 * The odds of a request, if there is one. A large one is estimated at once, and then tried in full.
 * If that attempt fails, the estimate stands.
 */
export function useOdds(source: OddsSource, request?: OddsRequest | null): OddsAnswer {
  const key = JSON.stringify([source, request]);
  const quick = useAnswer(key, async () =>
    request ? oddsOf(source, { ...request, effort: "quick" }) : null,
  );
  const isEstimate = !quick.isPending && Boolean(quick.value?.sampled);
  const full = useAnswer(isEstimate ? key : "", async (signal) => {
    if (!request || !isEstimate) return null;
    const inFull: OddsRequest = { ...request, effort: "full" };
    if (!knownOdds.has([source, inFull])) await pause(pauseBeforeFullEffort);
    return signal.aborted ? null : oddsOf(source, inFull);
  });
  const better = isEstimate && !full.isPending ? full.value : null;
  return { ...quick, value: better ?? quick.value, isRefining: isEstimate && full.isPending };
}
