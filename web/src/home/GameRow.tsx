import { edition } from "#edition";
import { Icon } from "../components/Icon";
import { SideMark } from "../components/SideMark";
import type { GameSummary } from "../protocol/generated";
import { SurvivorsButton } from "../survivors/SurvivorsButton";
import { sentence } from "../text/words";
import { modes } from "./modes";
import { opponentOf } from "./opponents";

interface Props {
  game: GameSummary;
  onDownload: () => void;
  onSeat: () => void;
  onDelete: () => void;
}

const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const titleOf = (game: GameSummary) => game.title || "A damaged game";

function stateOf({ over, winner, isConceded, sides, turn }: GameSummary): string {
  if (isConceded && winner !== null) return `Conceded by ${sides[1 - winner]}`;
  if (over) return winner === null ? "Drawn" : `Won by ${sides[winner]}`;
  return turn === 0 ? "Preparing" : `Turn ${turn}`;
}

/** "Against the computer (Careful), as Romans" */
function seatingOf({ mode, computer, sides, side }: GameSummary): string {
  const level = computer ? ` (${opponentOf(computer).title})` : "";
  return modes[mode].title + level + (modes[mode].hasSide ? `, as ${sides[side]}` : "");
}

function whyClosed({ isUnseated }: GameSummary, damage: string): string {
  if (!isUnseated) return `This game cannot be opened. ${sentence(damage)}`;
  return edition.hasServer
    ? `No link leads to this save. ${sentence(damage)}`
    : "This came from a backup, in which one of your games went another way. Seat it to play on.";
}

export function GameRow({ game, onDownload, onSeat, onDelete }: Props) {
  const title = titleOf(game);
  return (
    <li class="game-row">
      <div>
        <h3>{title}</h3>
        {game.damage ? (
          <p class={game.isUnseated ? "muted" : "problem"}>{whyClosed(game, game.damage)}</p>
        ) : (
          <p>
            <SideMark side={0} /> {game.sides[0]} against <SideMark side={1} /> {game.sides[1]}
          </p>
        )}
      </div>
      <div>
        {!game.damage && <b>{stateOf(game)}</b>}
        <span class="muted">
          {!game.damage && " · "}
          {when.format(1000 * game.played)}
        </span>
        {!game.damage && <p class="muted">{seatingOf(game)}</p>}
      </div>
      <div class="row">
        {!game.damage && (
          <>
            <a class={game.over ? "button" : "button primary"} href={`#/game/${game.token}`}>
              {game.over ? "Open" : "Resume"}
            </a>
            <a class="button" href={`#/replay/${game.token}?page=replay`}>
              Replay
            </a>
            {game.over && <SurvivorsButton token={game.token} side={game.side} />}
          </>
        )}
        {game.isUnseated && (
          <button type="button" class="button primary" onClick={onSeat}>
            Seat afresh
          </button>
        )}
        <button
          type="button"
          class="button quiet"
          disabled={!game.hasSave}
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
