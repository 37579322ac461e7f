import { useMemo, useRef, useState } from "preact/hooks";
import { CollapseNews } from "../components/CollapseNews";
import { GameBar } from "../components/GameBar";
import { GameLog } from "../components/GameLog";
import { Notes } from "../components/Notes";
import type { Handle } from "../protocol/generated";
import type { Game } from "../server/game";
import { DeskPanel } from "./DeskPanel";
import { Desk } from "./desk";
import { Plan } from "./Plan";
import { Rosters } from "./Rosters";
import { useWakeLock } from "./useWakeLock";
import "./UmpireScreen.css";

/** The scoresheet of a game that is played with figures on a real table. */
export function UmpireScreen({ game }: { game: Game }) {
  const desk = useMemo(() => new Desk(game), [game]);
  const field = useRef<HTMLInputElement>(null);
  const [showsLog, setShowsLog] = useState(false);
  const isUmpire = game.table.role !== "spectator";
  useWakeLock(!game.progress.value.over);

  function pick(handle: Handle, event: MouseEvent) {
    if (game.status.value.wanted) return;
    desk.toggle(handle);
    // After a click, Enter should resolve and not pick the same unit again.
    if ((event as PointerEvent).pointerType === "mouse") field.current?.focus();
  }

  return (
    <div class="umpire" data-shows={showsLog ? "log" : "rosters"} data-watching={!isUmpire}>
      <GameBar game={game}>
        <button type="button" class="button umpire-switch" onClick={() => setShowsLog(!showsLog)}>
          {showsLog ? "Rosters" : "Log"}
        </button>
      </GameBar>
      <Notes table={game.table} notes={game.notes.value} progress={game.progress.value} />
      <CollapseNews collapses={game.collapses.value} />
      <main class="umpire-table">
        <Rosters game={game} picked={desk.line.value.units} onPick={isUmpire ? pick : undefined} />
        {isUmpire && <DeskPanel desk={desk} field={field} />}
        <div class="umpire-log">
          <Plan game={game} />
          <h2 class="eyebrow">Log</h2>
          <GameLog game={game} />
        </div>
      </main>
    </div>
  );
}
