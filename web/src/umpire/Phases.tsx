import type { Game } from "../server/game";
import { capitalised } from "../text/words";

/** The phases of a turn, with the present one marked. */
export function Phases({ game }: { game: Game }) {
  const { phase } = game.progress.value;
  return (
    <ol class="phases" aria-label="Phases">
      {game.table.phases.map((each) => (
        <li key={each} aria-current={each === phase ? "step" : undefined}>
          {capitalised(each)}
        </li>
      ))}
    </ol>
  );
}
