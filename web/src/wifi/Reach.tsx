import type { ComponentChildren } from "preact";
import { Problem } from "../components/Problem";
import { Opening } from "./Opening";
import { Troubles } from "./Troubles";
import type { Network } from "./useNetwork";

interface Props {
  network: Network;
  /** Shown while other devices can connect. */
  children?: ComponentChildren;
}

/** Says who can reach the table, and offers to open it if nobody can. */
export function Reach({ network, children }: Props) {
  const { status, error } = network;
  if (!status) return <Problem error={error} />;
  const { adapters, opened, hasHadVisitor, isFixed, host } = status;

  if (isFixed) {
    return host.isLocal ? (
      <p class="notice">
        This computer was on no network when Astragal started. Join one, and start it again.
      </p>
    ) : (
      children
    );
  }

  const adapter = adapters.find(({ address }) => address === opened);
  if (!adapter) {
    return (
      <>
        {opened === null ? (
          <p>The table is closed, so a link works on this computer only.</p>
        ) : (
          <p class="notice">
            This computer has left the network that the table was open to. Once you have opened it
            again, the phones will need to scan new codes.
          </p>
        )}
        <Opening adapters={adapters} network={network} />
        <Problem error={error} />
      </>
    );
  }

  return (
    <>
      {children}
      <p role="status">
        The table is open to {adapter.name}, at {adapter.address}.{" "}
        {hasHadVisitor ? "Another device has connected." : "No other device has connected yet."}
      </p>
      <Troubles />
      <Problem error={error} />
    </>
  );
}
