import { useState } from "preact/hooks";
import { OptionCard } from "../home/OptionCard";
import type { Adapter, AdapterKind } from "../protocol/generated";
import type { Network } from "./useNetwork";

const kindNames: Record<AdapterKind, string> = {
  hotspot: "This computer’s hotspot",
  wifi: "Wi-Fi",
  wired: "Cable or other network",
  other: "Virtual, VPN or not connected",
};

/** Chooses one of the computer's networks, and opens the table to it. */
export function Opening({ adapters, network }: { adapters: Adapter[]; network: Network }) {
  const [picked, pick] = useState<string>();
  const likely = adapters.filter(({ kind }) => kind !== "other");
  // A VPN may be an employer's, so it is opened only if it has been picked.
  const chosen = adapters.find(({ address }) => address === picked) ?? likely[0];
  return (
    <>
      {likely.length === 0 && (
        <p class="notice">
          This computer is not on a Wi-Fi network. Join the hall’s. If there is none, turn on a
          phone’s hotspot, and join that from this computer and the other phones. Astragal needs no
          internet.
        </p>
      )}
      {adapters.length > 0 && (
        <>
          <div class="stack" role="radiogroup" aria-label="Network">
            {adapters.length > 1 && <p>Choose the network that the phones are on.</p>}
            {adapters.map(({ address, kind, name }) => (
              <OptionCard
                key={address}
                group="network"
                title={kindNames[kind]}
                isChosen={address === chosen?.address}
                onChoose={() => pick(address)}
              >
                <span class="muted">
                  {name}, {address}
                </span>
              </OptionCard>
            ))}
          </div>
          <button
            type="button"
            class="button primary"
            disabled={!chosen || network.isBusy}
            onClick={() => chosen && network.open(chosen.address)}
          >
            Open the table to this network
          </button>
          <small class="muted">
            Anyone on it can then read the rules and ask the odds. A game still needs its link. If
            Windows asks about its firewall, allow Astragal on both private and public networks.
          </small>
        </>
      )}
    </>
  );
}
