import { useState } from "preact/hooks";
import { InviteDialog } from "../components/InviteDialog";
import { SideMark } from "../components/SideMark";
import type { Role, Table } from "../protocol/generated";
import { hostKey } from "../server/hostKey";

/** Where players keep secrets on their own phones, nothing can start until they have their links. */
export function PlayerLinks({ table }: { table: Table }) {
  const [role, setRole] = useState<Role | null>(null);
  if (!table.roles.includes("first") || hostKey.value === null) return null;
  return (
    <div class="row">
      {([0, 1] as const).map((side) => (
        <button
          key={side}
          type="button"
          class="button"
          onClick={() => setRole(side === 0 ? "first" : "second")}
        >
          <SideMark side={side} /> Link for {table.sides[side]}
        </button>
      ))}
      {role && <InviteDialog table={table} first={role} onClose={() => setRole(null)} />}
    </div>
  );
}
