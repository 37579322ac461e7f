import { useState } from "preact/hooks";
import { stored, tryToStore } from "../app/storage";
import { Dialog } from "../components/Dialog";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { listOf } from "../editor/tree";
import { counted } from "../text/words";
import { useBuilder } from "./Editing";
import type { GuestDraft } from "./GuestDraft";
import { LimitList } from "./LimitList";
import { Faults } from "./lines";
import { brokenIn, pointsText } from "./Tally";

const nameKey = "guest-name";

export function OfferDialog({ draft, onClose }: { draft: GuestDraft; onClose: () => void }) {
  const { check, army } = useBuilder();
  const [from, setFrom] = useState(stored(nameKey) ?? "");
  const [wasWaiting, setWasWaiting] = useState<boolean>();
  const { attempt, isBusy, error } = useAttempt();
  const broken = brokenIn(check);
  async function send() {
    tryToStore(nameKey, from);
    setWasWaiting(await draft.offer(from));
  }
  if (wasWaiting !== undefined) {
    return (
      <Dialog title="Offer to the host" onClose={onClose}>
        <p role="status">
          {wasWaiting
            ? "The host has this in place of your earlier offer."
            : "The host has your offer."}{" "}
          If you change the army, offer it again.
        </p>
        <button type="button" class="button primary" onClick={onClose}>
          OK
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title="Offer to the host" onClose={onClose}>
      <p>
        <b>{draft.name}</b>: {counted(listOf(army.units).length, "unit")}, {pointsText(check)}.
      </p>
      <Faults problems={check.problems} />
      {broken.length > 0 && (
        <>
          <p>You may still offer it. The host will see that it breaks these limits.</p>
          <LimitList limits={broken} />
        </>
      )}
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(send);
        }}
      >
        <label class="builder-field">
          <span class="eyebrow">Your name</span>
          <input
            class="field"
            required
            maxLength={40}
            autocomplete="name"
            value={from}
            onInput={(event) => setFrom(event.currentTarget.value)}
          />
        </label>
        <Problem error={error} />
        <button type="submit" class="button primary" disabled={isBusy || check.problems.length > 0}>
          Send the offer
        </button>
      </form>
    </Dialog>
  );
}
