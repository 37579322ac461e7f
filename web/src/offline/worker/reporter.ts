import type { Report } from "../messages";
import type { Reporter } from "./engine";

const pauseMilliseconds = 100;

/** Tells how an errand is going, but seldom enough to take a twentieth of its time at most. */
export function reporterTo(post: (report: Report) => void): Reporter {
  let nextCount = 0;
  let nextInterim = 0;
  let interimBegun = 0;
  return {
    played(games) {
      if (performance.now() < nextCount) return;
      nextCount = performance.now() + pauseMilliseconds;
      post({ type: "played", games });
    },
    wantsInterim() {
      interimBegun = performance.now();
      return interimBegun >= nextInterim;
    },
    interim(answer) {
      post({ type: "interim", answer });
      nextInterim = interimBegun + 20 * (performance.now() - interimBegun);
    },
  };
}
