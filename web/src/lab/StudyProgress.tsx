import { useRef } from "preact/hooks";
import { Problem } from "../components/Problem";
import { ProgressBar } from "../components/ProgressBar";
import { useAttempt } from "../components/useAttempt";
import type { Study } from "../protocol/generated";
import { stopStudy } from "../server/api";
import { progressOf, timeLeft } from "./progress";

/** Milliseconds: a pace taken over less is mostly noise. */
const shortestWatch = 1000;

/** By the pace since this page first saw a game finished, so that a reload needs no clock. */
function useSecondsLeft({ played, planned }: Study): number | null {
  const first = useRef<{ played: number; at: number }>();
  if (played === 0) return null;
  first.current ??= { played, at: performance.now() };
  const games = played - first.current.played;
  const time = performance.now() - first.current.at;
  return games > 0 && time >= shortestWatch ? ((planned - played) * time) / games / 1000 : null;
}

export function StudyProgress({ study }: { study: Study }) {
  const seconds = useSecondsLeft(study);
  const { attempt, isBusy, error } = useAttempt();
  return (
    <div class="study-progress">
      <div>
        <ProgressBar label="Games played" share={study.played / study.planned} />
        <p>
          {progressOf(study)}
          {seconds !== null && <span class="muted"> · {timeLeft(seconds)}</span>}
        </p>
        <Problem error={error} />
      </div>
      <button
        type="button"
        class="button"
        title="The findings so far are kept"
        disabled={isBusy}
        onClick={() => attempt(() => stopStudy(study.token))}
      >
        Stop
      </button>
    </div>
  );
}
