import { useMemo, useState } from "preact/hooks";
import { edition } from "#edition";
import { CollapseNews } from "../components/CollapseNews";
import { GameBar } from "../components/GameBar";
import { GameLog } from "../components/GameLog";
import { Notes } from "../components/Notes";
import { SecretNotices } from "../components/SecretNotices";
import type { Side } from "../protocol/generated";
import type { Game } from "../server/game";
import { useWakeLock } from "../umpire/useWakeLock";
import { Errands } from "./Errands";
import { PlotForm } from "./PlotForm";
import { PlotMap } from "./PlotMap";
import { HandBack } from "./passing";
import { Plotting } from "./plotting";
import "../umpire/DeskPanel.css";
import "./SecretsScreen.css";

/** A player's own phone at a real table, for what not even the umpire may see. */
export function SecretsScreen({ game, side }: { game: Game; side: Side }) {
  const plotting = useMemo(() => new Plotting(), [game]);
  const [showsLog, setShowsLog] = useState(false);
  const { table } = game;
  const progress = game.progress.value;
  useWakeLock(!progress.over && !edition.hasServer);
  const subject = plotting.subject.value;
  return (
    <div class="secrets" data-preparing={progress.turn === 0}>
      <GameBar game={game}>
        <button type="button" class="button" onClick={() => setShowsLog(!showsLog)}>
          {showsLog ? "Orders" : "Log"}
        </button>
      </GameBar>
      <SecretNotices game={game} />
      <main class="secrets-table">
        <div class="secrets-field">
          <p class={`secrets-keeper of-side-${side}`}>For the eyes of {table.sides[side]} only</p>
          {!edition.hasServer && <HandBack game={game} />}
          <Notes table={table} notes={game.notes.value} progress={progress} />
          <CollapseNews collapses={game.collapses.value} />
          <PlotMap game={game} side={side} plotting={plotting} />
        </div>
        <div class="secrets-side">
          {showsLog ? (
            <div class="desk-body secrets-log">
              <GameLog game={game} />
            </div>
          ) : subject ? (
            <PlotForm game={game} plotting={plotting} {...subject} />
          ) : (
            <Errands game={game} side={side} plotting={plotting} />
          )}
        </div>
      </main>
    </div>
  );
}
