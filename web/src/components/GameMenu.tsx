import { useState } from "preact/hooks";
import { edition } from "#edition";
import { ChancesDialog } from "../lab/ChancesDialog";
import { offerToSwitch, switchLengths } from "../map/lengths";
import { SheetDialog } from "../print/SheetDialog";
import type { Side, Table } from "../protocol/generated";
import { fetchTableSheet } from "../server/api";
import { downloadGame } from "../server/files";
import type { Game } from "../server/game";
import { hostKey } from "../server/hostKey";
import { ownSideAt, SurvivorsDialog } from "../survivors/SurvivorsDialog";
import { messageOf } from "../text/words";
import { BackupDialog } from "./BackupDialog";
import { Briefing } from "./Briefing";
import { Confirm } from "./Confirm";
import { Dialog } from "./Dialog";
import { awaitingFriend, InviteDialog } from "./InviteDialog";
import { Menu } from "./Menu";
import { NeedsProgram } from "./NeedsProgram";

const sidesHeld: Record<Table["role"], Side[]> = {
  first: [0],
  second: [1],
  both: [0, 1],
  spectator: [],
};

function OwnDice({ game }: { game: Game }) {
  const { table } = game;
  const { ownDice } = game.status.value;
  // At a real table the dice are the umpire's.
  const held = table.mode === "umpire" && table.role !== "both" ? [] : sidesHeld[table.role];
  // An umpire gives every handful himself, so his one switch stands for both sides.
  const switches = table.mode === "umpire" && held.length > 0 ? [held] : held.map((side) => [side]);
  async function set(sides: Side[], on: boolean) {
    for (const side of sides) await game.act({ type: "own-dice", side, on });
  }
  return (
    <>
      {switches.map((sides) => (
        <label key={sides.join()}>
          Roll my own dice{switches.length > 1 && ` for ${table.sides[sides[0] ?? 0]}`}
          <input
            type="checkbox"
            checked={sides.some((side) => ownDice[side])}
            onChange={(event) => set(sides, event.currentTarget.checked)}
          />
        </label>
      ))}
    </>
  );
}

type Shown = "briefing" | "invite" | "chances" | "sheet" | "backup" | "concede" | "survivors";

export function GameMenu({ game }: { game: Game }) {
  const { table, token } = game;
  const [shown, show] = useState<Shown | null>(
    awaitingFriend.peek() === table.id ? "invite" : null,
  );
  const { over } = game.progress.value;
  const { side } = game.status.value;
  const isHost = hostKey.value !== null;

  function close() {
    awaitingFriend.value = null;
    show(null);
  }
  function report(error: unknown) {
    game.error.value = messageOf(error);
  }
  const item = (text: string, onClick: () => void) => (
    <button type="button" onClick={onClick}>
      {text}
    </button>
  );

  return (
    <>
      <Menu>
        {item("Briefing", () => show("briefing"))}
        {isHost && table.roles.length > 0 && item("Invite…", () => show("invite"))}
        {!over && <OwnDice game={game} />}
        {table.mode === "umpire" && table.isMeasured && item(offerToSwitch(), switchLengths)}
        <a href={`#/replay/${token}`}>Replay and report</a>
        {table.mode !== "umpire" && item("Chances…", () => show("chances"))}
        {(over || (table.mode === "umpire" && table.role === "both")) &&
          item("Survivors…", () => show("survivors"))}
        {item("Print rosters and cards", () => show("sheet"))}
        {!isHost && <a href={`#/guest/${token}`}>Build an army</a>}
        {isHost &&
          item("Download a backup", () =>
            over ? downloadGame(table).catch(report) : show("backup"),
          )}
        {!over &&
          side !== null &&
          table.mode !== "umpire" &&
          item("Concede…", () => show("concede"))}
      </Menu>
      {shown === "briefing" && (
        <Dialog title={table.title} onClose={close}>
          <Briefing text={table.briefing} />
          <p class="muted">
            {table.sides[0]} against {table.sides[1]}, for at most {table.turnLimit} turns of{" "}
            {table.ledger.title}.
          </p>
        </Dialog>
      )}
      {shown === "invite" &&
        (edition.hasServer ? (
          <InviteDialog table={table} onClose={close} />
        ) : (
          <Dialog title="Invite" onClose={close}>
            <NeedsProgram />
          </Dialog>
        ))}
      {shown === "chances" && <ChancesDialog token={token} onClose={close} />}
      {shown === "survivors" && (
        <SurvivorsDialog token={token} side={ownSideAt(table)} onClose={close} />
      )}
      {shown === "sheet" && (
        <SheetDialog fetchSheet={() => fetchTableSheet(token)} onClose={close} />
      )}
      {shown === "backup" && <BackupDialog game={table} onClose={close} />}
      {shown === "concede" && side !== null && (
        <Confirm
          title="Concede the battle?"
          verb="Concede"
          isDangerous
          onConfirm={() => game.act({ type: "concede" })}
          onClose={close}
        >
          The game ends here, as a defeat for {table.sides[side]}.
        </Confirm>
      )}
    </>
  );
}
