import { useState } from "preact/hooks";
import { InviteDialog } from "../components/InviteDialog";
import { SideButtons } from "../components/SideButtons";
import type { Role, Table } from "../protocol/generated";
import { hostKey } from "../server/hostKey";

/** Where players keep secrets on their own phones, nothing can start until they have their links. */
export function PlayerLinks({ table }: { table: Table }) {
  const [role, setRole] = useState<Role | null>(null);
  if (!table.roles.includes("first") || hostKey.value === null) return null;
  return (
    <div class="row">
      <SideButtons table={table} words="Link for" onChoose={setRole} />
      {role && <InviteDialog table={table} first={role} onClose={() => setRole(null)} />}
    </div>
  );
}
