import { Icon } from "../components/Icon";
import { SideMark } from "../components/SideMark";
import type { GameSummary } from "../protocol/host";
import { sentence } from "../text/words";
import { modes } from "./modes";

interface Props {
  game: GameSummary;
  onDownload: () => void;
  onDelete: () => void;
}

const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const titleOf = (game: GameSummary) => game.title || "A damaged game";

function stateOf({ over, winner, isConceded, sides, turn }: GameSummary): string {
  if (isConceded && winner !== null) return `Conceded by ${sides[1 - winner]}`;
  if (over) return winner === null ? "Drawn" : `Won by ${sides[winner]}`;
  return turn === 0 ? "Preparing" : `Turn ${turn}`;
}

export function GameRow({ game, onDownload, onDelete }: Props) {
  const title = titleOf(game);
  return (
    <li class="game-row">
      <div>
        <h3>{title}</h3>
        {game.damage ? (
          <p class="problem">This game cannot be opened. {sentence(game.damage)}</p>
        ) : (
          <p>
            <SideMark side={0} /> {game.sides[0]} against <SideMark side={1} /> {game.sides[1]}
          </p>
        )}
      </div>
      <div>
        {!game.damage && <b>{stateOf(game)}</b>}
        <p class="muted">
          {!game.damage && `${modes[game.mode].title} · `}
          {when.format(1000 * game.played)}
        </p>
      </div>
      <div class="row">
        {!game.damage && (
          <>
            <a class={game.over ? "button" : "button primary"} href={`#/game/${game.token}`}>
              {game.over ? "Open" : "Resume"}
            </a>
            <a class="button" href={`#/replay/${game.token}`}>
              Replay
            </a>
          </>
        )}
        <button
          type="button"
          class="button quiet"
          title="Download"
          aria-label={`Download ${title}`}
          onClick={onDownload}
        >
          <Icon name="download" />
        </button>
        <button
          type="button"
          class="button quiet"
          title="Delete"
          aria-label={`Delete ${title}`}
          onClick={onDelete}
        >
          <Icon name="bin" />
        </button>
      </div>
    </li>
  );
}
