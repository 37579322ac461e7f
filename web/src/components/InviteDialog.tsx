import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Role, Table } from "../protocol/generated";
import { fetchInvitation } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import { Choice } from "./Choice";
import { CopyButton } from "./CopyButton";
import { Dialog } from "./Dialog";
import { Problem } from "./Problem";
import { QrCode } from "./QrCode";

/** The id of a game just made for a friend, which opens on his invitation. */
export const awaitingFriend = signal<string | null>(null);

const isFriends = (table: Table, role: Role) =>
  table.mode === "friend" && role !== table.role && role !== "spectator";

function roleName(table: Table, role: Role): string {
  if (role === "spectator") return "Spectators";
  if (role === "both") return table.mode === "umpire" ? "Umpire" : "Both sides";
  const side = table.sides[role === "first" ? 0 : 1];
  return role === table.role ? `${side} (you)` : side;
}

function warningFor(table: Table, role: Role): string {
  if (role === "spectator") return "Anyone with this link can watch, but not act.";
  return table.mode === "umpire" && role !== "both"
    ? "This link gives and shows that side’s secret orders. Let only its player scan it."
    : "Anyone with this link can act in the game, so keep it private.";
}

function Link({ table, role }: { table: Table; role: Role }) {
  const { value, error } = useAnswer(role, () => fetchInvitation(table.id, role));
  if (!value) return <Problem error={error} />;
  return (
    <>
      {value.isLocal && (
        <p class="notice">
          This link works on this computer only. For others on your network, start Astragal with{" "}
          <code>--listen 0.0.0.0</code>. For a friend elsewhere, give the address of your tunnel or
          proxy with <code>--public-url</code>. The game will still be here.
        </p>
      )}
      <QrCode rows={value.code} />
      <div class="row">
        <input
          class="field"
          style={{ flex: 1 }}
          aria-label="Link"
          readOnly
          value={value.url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton text={value.url} label="Copy link" />
      </div>
      <small class="muted">{warningFor(table, role)}</small>
    </>
  );
}

interface Props {
  table: Table;
  /** Whose link it opens on. */
  first?: Role;
  onClose: () => void;
}

export function InviteDialog({ table, first, onClose }: Props) {
  // Looking at a friend's link may be announced, so it is never fetched unasked in mid-game.
  const [role, setRole] = useState(() =>
    table.mode !== "friend"
      ? (first ?? table.roles[0])
      : table.roles.find((each) => awaitingFriend.peek() === table.id && isFriends(table, each)),
  );
  return (
    <Dialog title="Invite" onClose={onClose}>
      <Choice
        label="A link for"
        options={table.roles.map((each) => ({ value: each, text: roleName(table, each) }))}
        value={role}
        onChange={setRole}
      />
      {role ? (
        <Link key={role} table={table} role={role} />
      ) : (
        <p>
          Choose whom the link is for. If your friend has already joined, the log will say that you
          looked at that link again.
        </p>
      )}
    </Dialog>
  );
}
