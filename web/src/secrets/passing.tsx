// At a real table with one device, it goes round the players for their secret orders.

import { useState } from "preact/hooks";
import { Confirm } from "../components/Confirm";
import { SideMark } from "../components/SideMark";
import type { Role, Side, Table } from "../protocol/generated";
import { fetchInvitation } from "../server/api";
import type { Game } from "../server/game";
import { messageOf } from "../text/words";

/** It leaves nothing in the history, where going back would show one side's secrets to the next. */
async function passTo(table: Table, role: Role): Promise<void> {
  location.replace((await fetchInvitation(table.id, role)).url);
}

export function PassToPlayer({ table }: { table: Table }) {
  const [side, setSide] = useState<Side | null>(null);
  if (table.role !== "both" || !table.roles.includes("first")) return null;
  return (
    <div class="row">
      {([0, 1] as const).map((each) => (
        <button key={each} type="button" class="button" onClick={() => setSide(each)}>
          <SideMark side={each} /> Pass to {table.sides[each]}
        </button>
      ))}
      {side !== null && (
        <Confirm
          title={`Pass this device to ${table.sides[side]}`}
          verb="Show my orders"
          onConfirm={() => passTo(table, side === 0 ? "first" : "second")}
          onClose={() => setSide(null)}
        >
          The next screen has that side’s secrets, and is for nobody else to see.
        </Confirm>
      )}
    </div>
  );
}

export function HandBack({ game }: { game: Game }) {
  const handBack = () =>
    passTo(game.table, "both").catch((error) => {
      game.error.value = messageOf(error);
    });
  return (
    <button type="button" class="button primary" onClick={handBack}>
      Hide, and hand back to the umpire
    </button>
  );
}
