import type { WantedRoll } from "../protocol/messages";
import type { Ledger } from "../protocol/reference";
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
