import { useEffect, useState } from "preact/hooks";
import { edition } from "#edition";
import { Dialog } from "../components/Dialog";
import { InvitationLink } from "../components/InviteDialog";
import { NeedsProgram } from "../components/NeedsProgram";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import type { ClubLink } from "../protocol/generated";
import { askForClubLink } from "../server/builder";

const title = "Invite a member to build an army";

function Link() {
  const [link, setLink] = useState<ClubLink>();
  const { attempt, isBusy, error } = useAttempt();
  const ask = (method: Parameters<typeof askForClubLink>[0]) =>
    attempt(async () => setLink(await askForClubLink(method)));
  useEffect(() => void ask("PUT"), []);
  const invitation = link?.invitation;
  return (
    <>
      {invitation && (
        <InvitationLink
          invitation={invitation}
          warning="Anyone with this link can build armies and offer them to you. It opens no game, and nothing in your library."
          onStale={() => ask("GET")}
        />
      )}
      {invitation === null && (
        <p role="status">
          The link is withdrawn. Members still have their armies, and a new link opens them.
        </p>
      )}
      <Problem error={error} />
      {(link || error) && (
        <button
          type="button"
          class="button"
          disabled={isBusy}
          onClick={() => ask(invitation ? "DELETE" : "PUT")}
        >
          {invitation ? "Withdraw this link" : "Make a new link"}
        </button>
      )}
    </>
  );
}

/** The host's way to the club's link. */
export function InviteMember() {
  const [isShown, show] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => show(true)}>
        {title}
      </button>
      {isShown && (
        <Dialog title={title} onClose={() => show(false)}>
          {edition.hasServer ? (
            <Link />
          ) : (
            <NeedsProgram>
              A member can also build his army in this app on his own device, download it, and send
              you the file to drop on Armies.
            </NeedsProgram>
          )}
        </Dialog>
      )}
    </>
  );
}
