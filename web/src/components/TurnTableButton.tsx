import { useState } from "preact/hooks";
import { fetchReplay } from "../server/api";
import type { Game } from "../server/game";
import { useAnswer } from "../server/useAnswer";
import { Dialog } from "./Dialog";
import { Problem } from "./Problem";
import { TurnTable } from "./TurnTable";

function TurnTableDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const { turn, over } = game.progress.value;
  // The replay has the turns that ended before this page was opened.
  const { value: replay, error } = useAnswer(`${turn} ${over}`, (signal) =>
    fetchReplay(game.token, signal),
  );
  return (
    <Dialog title="The state of every unit" onClose={onClose}>
      <Problem error={error} />
      {replay && <TurnTable table={game.table} steps={replay.steps} />}
    </Dialog>
  );
}

export function TurnTableButton({ game, label = "Units" }: { game: Game; label?: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button turn-table-button"
        title="The state of every unit at the end of each turn"
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && <TurnTableDialog game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
