import { go } from "../app/route";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import type { Study } from "../protocol/generated";
import { openNotableGame } from "../server/api";

export function NotableGames({ study }: { study: Study }) {
  const { attempt, isBusy, error } = useAttempt();
  async function open(name: string) {
    const game = await openNotableGame(study.token, name);
    go(`#/replay/${game.token}?page=replay`);
  }
  return (
    <section class="stack" aria-busy={isBusy}>
      <h2>Games worth a look</h2>
      <p class="muted">
        {isBusy ? "Playing it again…" : "One that you open is added to your list of games."}
      </p>
      <Problem error={error} />
      <ul class="study-rows panel" aria-label="Games worth a look">
        {study.notable.map(({ name, title, text }) => (
          <li key={name}>
            <div>
              <b>{title}</b>
              <p class="muted">{text}</p>
            </div>
            <button
              type="button"
              class="button"
              aria-label={`Replay: ${title}`}
              disabled={isBusy}
              onClick={() => attempt(() => open(name))}
            >
              Replay
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
