import { useState } from "preact/hooks";
import { edition } from "#edition";
import { isArmyList } from "../armies/lists";
import { receive } from "../armies/previews";
import { BackupPanel } from "../backups/BackupPanel";
import { givenBackup, isBackup, restorings } from "../backups/backups";
import { BackupDialog } from "../components/BackupDialog";
import { Confirm } from "../components/Confirm";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import type { GameSummary } from "../protocol/generated";
import { deleteGame, fetchGames, seatGame, uploadGame } from "../server/api";
import { isUnknownKey } from "../server/call";
import { downloadGame, readTextFile } from "../server/files";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { FileButton } from "./FileButton";
import { GameRow, titleOf } from "./GameRow";
import { NotHost } from "./NotHost";
import { SeatingDialog } from "./SeatingDialog";
import { useDropOfMany } from "./useDrop";
import "./GameList.css";

interface Asked {
  to: "download" | "delete" | "seat";
  game: GameSummary;
}

export function GameList() {
  const [changes, setChanges] = useState(0);
  const [asked, ask] = useState<Asked | null>(null);
  const [[save, ...laterSaves], setSaves] = useState<File[]>([]);
  const games = useAnswer(`${hostKey.value} ${changes} ${restorings.value}`, fetchGames);
  const { attempt, isBusy, error } = useAttempt();
  const refresh = () => setChanges((count) => count + 1);

  const addSave = (file: File) => setSaves((waiting) => [...waiting, file]);
  function upload(file: File) {
    if (isBackup(file)) givenBackup.value = file;
    else addSave(file);
  }
  const isDropping = useDropOfMany((files) => {
    if (files.some(isArmyList)) receive(files);
    else files.forEach(upload);
  });

  function download(game: GameSummary) {
    if (game.over || game.damage) attempt(() => downloadGame(game));
    else ask({ to: "download", game });
  }

  if (isUnknownKey(games.error)) return <NotHost />;
  return (
    <section class="game-list stack" data-dropping={isDropping} aria-busy={isBusy}>
      <div class="game-list-head">
        <h2>Your games</h2>
        <FileButton accept=".jsonl,.astragal,.zip" onFile={upload}>
          Upload a save
        </FileButton>
      </div>
      <Problem error={error ?? games.error} />
      {games.value?.length === 0 && (
        <p class="game-list-empty muted">
          No games yet. Start one above, or drop a saved game here.
        </p>
      )}
      {!!games.value?.length && (
        <ul class="panel" aria-label="Games">
          {games.value.map((game) => (
            <GameRow
              key={game.id}
              game={game}
              onDownload={() => download(game)}
              onSeat={() => ask({ to: "seat", game })}
              onDelete={() => ask({ to: "delete", game })}
            />
          ))}
        </ul>
      )}
      {(games.value || games.error) && <BackupPanel />}
      {save && (
        <SeatingDialog
          key={save}
          verb="Upload"
          name={save.name}
          onSeat={async (seating) =>
            uploadGame((await readTextFile(save)).text, seating).then(refresh)
          }
          onClose={() => setSaves(laterSaves)}
        />
      )}
      {asked?.to === "seat" && (
        <SeatingDialog
          verb="Seat"
          name={titleOf(asked.game)}
          onSeat={(seating) => seatGame(asked.game.id, seating).then(refresh)}
          onClose={() => ask(null)}
        >
          {edition.hasServer && (
            <p>
              It goes on in a copy, with new links. What was found goes to “removed” in the games
              folder.
            </p>
          )}
        </SeatingDialog>
      )}
      {asked?.to === "download" && <BackupDialog game={asked.game} onClose={() => ask(null)} />}
      {asked?.to === "delete" && (
        <Confirm
          title="Delete this game?"
          verb="Delete"
          isDangerous
          onConfirm={() => deleteGame(asked.game.id).then(refresh)}
          onClose={() => ask(null)}
        >
          “{titleOf(asked.game)}”{" "}
          {edition.hasServer
            ? "will leave the list, and its links will stop working. Its files go to “removed” in the games folder."
            : "will be erased from this device for good. Download it first if you may want it again."}
        </Confirm>
      )}
    </section>
  );
}
