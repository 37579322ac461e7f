import { Problem } from "../components/Problem";
import { Findings } from "../lab/Findings";
import type { Chances } from "../lab/useChances";

/** It costs thousands of games, so it waits to be asked for. */
export function ChancesGraph({ chances: { begin, isBusy, study, error } }: { chances: Chances }) {
  const isOffered = !study || Boolean(error) || ["stopped", "failed"].includes(study.state);
  return (
    <section class="panel stack">
      <h2>Chances through the game</h2>
      <Problem error={error} />
      {study ? (
        <Findings study={study} />
      ) : (
        <p class="muted">
          The computer plays the battle out from the start of each turn, to show where it was won.
        </p>
      )}
      {isOffered && (
        <div class="row">
          <button type="button" class="button" disabled={isBusy} onClick={begin}>
            Work out the chances
          </button>
        </div>
      )}
    </section>
  );
}
