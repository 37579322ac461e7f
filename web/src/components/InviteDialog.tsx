import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Invitation, Role, Table } from "../protocol/generated";
import { fetchInvitation } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import { Reach } from "../wifi/Reach";
import { useNetwork } from "../wifi/useNetwork";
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

interface LinkProps {
  invitation: Invitation;
  warning: string;
  /** The link's address changes when the table is opened or closed. */
  onStale: () => void;
}

export function InvitationLink({ invitation, warning, onStale }: LinkProps) {
  const { url, code, isLocal } = invitation;
  const network = useNetwork();
  const origin = network.status?.host.url.split("#")[0];
  useEffect(() => {
    if (origin && !url.startsWith(origin)) onStale();
  }, [origin]);
  const link = (
    <>
      <div class="row">
        <input
          class="field"
          style={{ flex: 1 }}
          aria-label="Link"
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton text={url} label="Copy link" />
      </div>
      <small class="muted">{warning}</small>
    </>
  );
  if (!isLocal) {
    return (
      <Reach network={network}>
        <QrCode rows={code} />
        {link}
      </Reach>
    );
  }
  return (
    <>
      <Reach network={network} />
      {link}
      <small class="muted">
        For a friend elsewhere, start Astragal with the address of your tunnel or proxy as{" "}
        <code>--public-url</code>. Your games will still be here.
      </small>
    </>
  );
}

function LinkFor({ table, role }: { table: Table; role: Role }) {
  const [changes, setChanges] = useState(0);
  const { value, error } = useAnswer(`${role} ${changes}`, () => fetchInvitation(table.id, role));
  if (!value) return <Problem error={error} />;
  return (
    <InvitationLink
      invitation={value}
      warning={warningFor(table, role)}
      onStale={() => setChanges((count) => count + 1)}
    />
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
        <LinkFor key={role} table={table} role={role} />
      ) : (
        <p>
          Choose whom the link is for. If your friend has already joined, the log will say that you
          looked at that link again.
        </p>
      )}
    </Dialog>
  );
}
