// At a real table with one device, it goes round the players for their secret orders.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../components/Problem";
import { SideButtons } from "../components/SideButtons";
import { SideMark } from "../components/SideMark";
import { useAttempt } from "../components/useAttempt";
import type { Role, Side, Table } from "../protocol/generated";
import { fetchInvitation } from "../server/api";
import type { Game } from "../server/game";
import { messageOf } from "../text/words";
import "../play/Curtain.css";

/** It adds nothing to the history, so that going back leaves the game. */
async function passTo(table: Table, role: Role): Promise<void> {
  location.replace((await fetchInvitation(table.id, role)).url);
}

const passFrom = (game: Game, role: Role) =>
  passTo(game.table, role).catch((error) => {
    game.error.value = messageOf(error);
  });

export function PassToPlayer({ game }: { game: Game }) {
  const { role, roles } = game.table;
  if (role !== "both" || !roles.includes("first")) return null;
  return (
    <div class="row">
      <SideButtons table={game.table} words="Pass to" onChoose={(to) => passFrom(game, to)} />
    </div>
  );
}

interface CurtainProps {
  table: Table;
  side: Side;
  children: ComponentChildren;
}

/** It falls however a side's page is reached: by passing, by a reload or by going back. */
export function PassingCurtain({ table, side, children }: CurtainProps) {
  const [isLifted, setLifted] = useState(false);
  const { attempt, error } = useAttempt();
  if (isLifted) return <>{children}</>;
  return (
    <div class="play">
      <main class="curtain">
        <div class="panel stack">
          <h1 class="visually-hidden">{table.title}</h1>
          <h2>
            Pass this device to{" "}
            <span>
              <SideMark side={side} /> {table.sides[side]}
            </span>
          </h2>
          <p>The next screen has that side’s secrets, and is for nobody else to see.</p>
          <button type="button" class="button primary" onClick={() => setLifted(true)}>
            Show my orders
          </button>
          <button type="button" class="button" onClick={() => attempt(() => passTo(table, "both"))}>
            Back to the umpire
          </button>
          <Problem error={error} />
        </div>
      </main>
    </div>
  );
}

export function HandBack({ game }: { game: Game }) {
  return (
    <button type="button" class="button primary" onClick={() => passFrom(game, "both")}>
      Hide, and hand back to the umpire
    </button>
  );
}
