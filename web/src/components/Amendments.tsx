// What house rules have changed in a game.

import { useState } from "preact/hooks";
import type { Ledger } from "../protocol/generated";
import { counted } from "../text/words";
import { Dialog } from "./Dialog";
import { Origin } from "./Origin";
import { RuleWords } from "./RuleWords";
import "./Amendments.css";

export const Amended = () => (
  <span class="origin" data-origin="house">
    Changed by house rules
  </span>
);

export function AmendmentList({ ledger }: { ledger: Ledger }) {
  if (ledger.amendments.length === 0) return null;
  return (
    <div>
      <p class="eyebrow">All that this game changes</p>
      <ul class="amendments">
        {ledger.amendments.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export function AmendmentsButton({ ledger }: { ledger: Ledger }) {
  const [isOpen, setOpen] = useState(false);
  if (ledger.amendments.length === 0) return null;
  return (
    <>
      <button type="button" class="amendments-button" onClick={() => setOpen(true)}>
        House rules: {counted(ledger.amendments.length, "change")}
      </button>
      {isOpen && (
        <Dialog title="House rules" onClose={() => setOpen(false)}>
          <AmendmentList ledger={ledger} />
          {ledger.rules
            .filter(({ isAmended }) => isAmended)
            .map((rule) => (
              <p key={rule.id}>
                <b>{rule.id}</b> <RuleWords rule={rule} /> <Origin origin={rule.origin} />
              </p>
            ))}
        </Dialog>
      )}
    </>
  );
}
