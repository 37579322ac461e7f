import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { QrCode } from "../components/QrCode";
import { Reach } from "./Reach";
import { useNetwork } from "./useNetwork";

function WifiDialog({ onClose }: { onClose: () => void }) {
  const network = useNetwork();
  const host = network.status?.host;
  return (
    <Dialog title="Phones and Wi-Fi" onClose={onClose}>
      <Reach network={network}>
        <p>
          Scan this with <b>your own phone</b>, to start and umpire games from it. Whoever scans it
          is the host, so give players their links from <b>Invite…</b> in a game’s menu.
        </p>
        {host && <QrCode rows={host.code} />}
      </Reach>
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
