import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { QrCode } from "../components/QrCode";
import type { NetworkStatus } from "../protocol/generated";
import { Reach } from "./Reach";
import { type Network, useNetwork } from "./useNetwork";

function HostCode({ status }: { status: NetworkStatus }) {
  // Once his phone has joined, the host is likely to be back here with a player beside him.
  const [isShown, show] = useState(!status.hasHadVisitor);
  return (
    <>
      <p>
        The host’s code is for <b>your own phone</b>, to start and umpire games from it. Whoever
        scans it is the host, so give players their links from <b>Invite…</b> in a game’s menu.
      </p>
      {isShown ? (
        <QrCode rows={status.host.code} />
      ) : (
        <button type="button" class="button" onClick={() => show(true)}>
          Show the host’s code
        </button>
      )}
    </>
  );
}

function Closing({ opened, network }: { opened: string; network: Network }) {
  // A phone would cut itself off, and could not open the table again.
  if (location.hostname === opened)
    return <small class="muted">To close the table, use the computer that runs Astragal.</small>;
  return (
    <button type="button" class="button" disabled={network.isBusy} onClick={network.close}>
      Close the table, and cut off all phones
    </button>
  );
}

function WifiDialog({ onClose }: { onClose: () => void }) {
  const network = useNetwork();
  const { status } = network;
  return (
    <Dialog title="Phones and Wi-Fi" onClose={onClose}>
      <Reach network={network}>{status && <HostCode status={status} />}</Reach>
      {status?.opened && <Closing opened={status.opened} network={network} />}
    </Dialog>
  );
}

/** The host's way to let phones connect. It needs a server. */
export function WifiButton() {
  const [isShown, show] = useState(false);
  return (
    <div class="row">
      <button type="button" class="button" onClick={() => show(true)}>
        Phones and Wi-Fi
      </button>
      <span class="muted">Umpire from your phone, or let players join from theirs.</span>
      {isShown && <WifiDialog onClose={() => show(false)} />}
    </div>
  );
}
