import type { ComponentChildren } from "preact";
import { edition } from "#edition";
import { lastWhere } from "../app/arrays";
import { resultOf } from "../play/words";
import type { Game } from "../server/game";
import logo from "../style/knucklebone.svg";
import { capitalised } from "../text/words";
import { GameMenu } from "./GameMenu";
import { SideMark } from "./SideMark";
import { TurnTableButton } from "./TurnTableButton";
import "./GameBar.css";

function Clock({ game }: { game: Game }) {
  const { sides, turnLimit } = game.table;
  const { turn, phase, acting, over } = game.progress.value;
  if (over) return <b>{resultOf(game.table, game.progress.value)}</b>;
  if (turn === 0) return <b>{capitalised(phase)}</b>;
  // Dice that come between the heading of a turn and that of its first phase decide who acts.
  const heading = lastWhere(game.status.value.wanted?.events ?? [], ({ kind }) => kind !== "step");
  return (
    <>
      <span>
        Turn {turn}
        <span class="game-bar-limit"> of {turnLimit}</span>
      </span>{" "}
      {!game.table.isSimultaneous && heading?.kind !== "turn" && (
        <span>
          <SideMark side={acting} /> {sides[acting]}
        </span>
      )}{" "}
      <b>{capitalised(phase)}</b>
    </>
  );
}

/** The top of a game's screen. Its children are further controls. */
export function GameBar({ game, children }: { game: Game; children?: ComponentChildren }) {
  return (
    <header class="game-bar">
      <a class="game-bar-home" href="#/">
        <img src={logo} alt="Astragal: home" width="32" height="32" />
      </a>
      <div class="game-bar-words">
        <h1>{game.table.title}</h1>
        <p class="game-bar-clock" aria-live="polite">
          <Clock game={game} />
        </p>
      </div>
      {!game.table.isMeasured && <TurnTableButton game={game} />}
      {children}
      <GameMenu game={game} />
      {!game.isConnected.value && (
        <p class="game-bar-offline notice" role="status">
          {edition.hasServer ? "Reconnecting…" : "Opening the game again…"}{" "}
          {game.obstacle.value ?? (!game.complaint.value && "The game is saved.")}
        </p>
      )}
    </header>
  );
}
