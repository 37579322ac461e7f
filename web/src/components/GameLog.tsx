import { useMemo } from "preact/hooks";
import type { Game } from "../server/game";
import { messageOf } from "../text/words";
import { Log } from "./Log";

/** The log of a game in progress, which ends with the working of any dice that another is typing. */
export function GameLog({ game }: { game: Game }) {
  const log = game.log.value;
  const { wanted } = game.status.value;
  const entries = useMemo(
    () => (wanted && !wanted.isMine ? [...log, ...wanted.events] : log),
    [log, wanted],
  );
  const lengthen = (length: number) =>
    game.lengthenLog(length).catch((error) => {
      game.error.value = messageOf(error);
    });
  return (
    <Log
      entries={entries}
      ledger={game.table.ledger}
      table={game.table}
      onEarlier={game.earlier.value > 0 ? lengthen : undefined}
    />
  );
}
