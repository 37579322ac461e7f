import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { CollapseNews } from "../components/CollapseNews";
import { GameBar } from "../components/GameBar";
import { GameLog } from "../components/GameLog";
import { Notes } from "../components/Notes";
import { Problem } from "../components/Problem";
import { SecretNotices } from "../components/SecretNotices";
import { Standings } from "../components/Standings";
import { cameraFor } from "../map/camera";
import { useKeys } from "../map/keys";
import type { Game } from "../server/game";
import { ActionBar } from "./ActionBar";
import { Commander } from "./commander";
import { DiagramMap } from "./DiagramMap";
import { Guidance } from "./Guidance";
import { KeysHelp } from "./KeysHelp";
import { pressKey } from "./keyboard";
import { PlanCard } from "./PlanCard";
import { PlayMap } from "./PlayMap";
import { Records } from "./Records";
import { Selected } from "./Selected";
import { ShopPanel } from "./ShopPanel";
import { Thinking } from "./Thinking";
import { Welcome } from "./Welcome";
import "./PlayScreen.css";

/** A game that is played on the screen, or watched. */
export function PlayScreen({ game }: { game: Game }) {
  const commander = useMemo(() => new Commander(game, cameraFor(game.table)), [game]);
  const [showsKeys, setShowsKeys] = useState(false);
  // A small screen has room for the orders or the records, but not both.
  const [showsRecords, setShowsRecords] = useState(false);
  useLayoutEffect(() => commander.follow(), [commander]);
  useKeys(document, (event) => {
    if (event.key !== "?") return pressKey(commander, event);
    setShowsKeys(true);
    return true;
  });

  const { table } = game;
  const Field = table.isMeasured ? PlayMap : DiagramMap;
  const shop = commander.prompt.value?.shop;
  return (
    <div
      class="play"
      data-revision={game.status.value.revision}
      data-shows={showsRecords && !shop ? "records" : "orders"}
      data-shopping={Boolean(shop)}
    >
      <GameBar game={game}>
        <button
          type="button"
          class="button play-switch"
          onClick={() => setShowsRecords(!showsRecords)}
        >
          {showsRecords ? "Orders" : "Log"}
        </button>
      </GameBar>
      <SecretNotices game={game} />
      <main class="play-table">
        <div class="play-field">
          <Standings table={table} standing={game.standing.value} />
          <Notes table={table} notes={game.notes.value} progress={game.progress.value} />
          <CollapseNews collapses={game.collapses.value} />
          <Field commander={commander} onKeys={() => setShowsKeys(true)} />
          <Thinking game={game} />
          <PlanCard commander={commander} />
        </div>
        <div class="play-side">
          <div class="play-desk">
            {!shop && <Problem error={game.error.value} />}
            <Guidance commander={commander} />
            {shop ? (
              <ShopPanel commander={commander} shop={shop} />
            ) : (
              <Selected commander={commander} />
            )}
          </div>
          <Records
            table={table}
            log={<GameLog game={game} />}
            units={commander.units.value}
            selected={commander.selection.handles.value}
            ready={commander.ready.value.map(({ handle }) => handle)}
            onPick={(unit, isAdding) => {
              if (isAdding || commander.isGathering.value) return commander.toggle(unit);
              commander.seek([unit.handle]);
              setShowsRecords(false);
            }}
          />
          <ActionBar commander={commander} />
        </div>
      </main>
      <Welcome game={game} />
      {showsKeys && <KeysHelp table={table} onClose={() => setShowsKeys(false)} />}
    </div>
  );
}
