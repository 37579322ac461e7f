import type { Ledger, WantedRoll } from "../protocol/generated";
import { Log } from "./Log";
import "./Working.css";

/** What has come so far of a command that waits for dice. */
export function Working({ wanted, ledger }: { wanted: WantedRoll; ledger: Ledger }) {
  if (wanted.events.length === 0) return null;
  return (
    <div class="handful-working">
      <Log entries={wanted.events} ledger={ledger} label="The working so far" />
    </div>
  );
}
