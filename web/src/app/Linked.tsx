import { useEffect, useMemo } from "preact/hooks";
import { edition } from "#edition";
import { Curtain } from "../play/Curtain";
import { PlayScreen } from "../play/PlayScreen";
import type { Side, Table } from "../protocol/generated";
import { ReplayScreen } from "../replay/ReplayScreen";
import { PassingCurtain } from "../secrets/passing";
import { SecretsScreen } from "../secrets/SecretsScreen";
import { fetchTable } from "../server/api";
import { isUnknownKey } from "../server/call";
import { Game } from "../server/game";
import { useAnswer } from "../server/useAnswer";
import { sentence } from "../text/words";
import { UmpireScreen } from "../umpire/UmpireScreen";
import { DeadEnd } from "./DeadEnd";
import { useTitle } from "./useTitle";
import "./Linked.css";

function Opening() {
  return (
    <main class="opening" aria-busy="true">
      Setting out the table…
    </main>
  );
}

function Unopened({ why }: { why: string }) {
  return <DeadEnd title="The game will not open">{sentence(why)} This page keeps trying.</DeadEnd>;
}

function Gone() {
  if (!edition.hasServer) {
    return (
      <DeadEnd title="This link leads to no game">
        The game has been deleted, or is kept in another browser. A backup brings it from there.
      </DeadEnd>
    );
  }
  return (
    <DeadEnd title="This link leads to no game">
      The game may have been deleted, or the link cut short. Ask the host for another.
    </DeadEnd>
  );
}

/** The side whose secret orders a link gives at a real table, if it is a player's. */
function secretSideOf({ mode, role }: Table): Side | null {
  if (mode !== "umpire" || role === "both" || role === "spectator") return null;
  return role === "first" ? 0 : 1;
}

function SharedScreen({ game }: { game: Game }) {
  const { secretsOf } = game.status.value;
  return (
    <Curtain key={String(secretsOf)} game={game} side={secretsOf}>
      <PlayScreen game={game} />
    </Curtain>
  );
}

function LiveGame({ table, token }: { table: Table; token: string }) {
  const game = useMemo(() => new Game(table, token), [table, token]);
  useEffect(() => () => game.close(), [game]);
  if (game.isGone.value) return <Gone />;
  if (!game.isReady.value) {
    const why = game.obstacle.value ?? game.complaint.value;
    return why ? <Unopened why={why} /> : <Opening />;
  }
  if (table.mode === "umpire") {
    const side = secretSideOf(table);
    return side === null ? <UmpireScreen game={game} /> : <SecretsScreen game={game} side={side} />;
  }
  return table.role === "both" && table.hasSecrets ? (
    <SharedScreen game={game} />
  ) : (
    <PlayScreen game={game} />
  );
}

/** The game or the replay that a secret link opens. */
export function Linked({ token, isReplay }: { token: string; isReplay: boolean }) {
  const mayPass = (error: Error) => !isUnknownKey(error);
  const { value: table, error } = useAnswer(token, () => fetchTable(token), mayPass);
  useTitle(table?.title);

  if (isUnknownKey(error)) return <Gone />;
  if (error) return <Unopened why={error.message} />;
  if (!table) return <Opening />;
  const screen = isReplay ? (
    <ReplayScreen table={table} token={token} />
  ) : (
    <LiveGame table={table} token={token} />
  );
  const side = secretSideOf(table);
  if (side === null || edition.hasServer) return screen;
  return (
    <PassingCurtain table={table} side={side}>
      {screen}
    </PassingCurtain>
  );
}
