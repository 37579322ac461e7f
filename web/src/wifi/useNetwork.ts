import { useEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../components/useAttempt";
import type { NetworkStatus } from "../protocol/generated";
import { closeNetwork, fetchNetwork, openNetwork } from "../server/api";
import { useAnswer } from "../server/useAnswer";

const pause = 2000;

export interface Network {
  status?: NetworkStatus;
  error?: Error | string;
  isBusy: boolean;
  open: (address: string) => void;
  close: () => void;
}

/** Keeps asking, since the computer may join or leave a network, and a phone may connect. */
export function useNetwork(): Network {
  const [round, setRound] = useState(0);
  const askAgain = () => setRound((count) => count + 1);
  const answer = useAnswer(String(round), fetchNetwork);
  const { attempt, isBusy, error } = useAttempt();

  useEffect(() => {
    if (answer.isPending) return;
    const timer = setTimeout(askAgain, pause);
    return () => clearTimeout(timer);
  }, [answer.isPending, round]);

  // A browser drops a request when the computer changes network. The last answer stands meanwhile.
  const latest = useRef<NetworkStatus>();
  latest.current = answer.value ?? latest.current;

  const change = (request: () => Promise<NetworkStatus>) =>
    attempt(async () => {
      await request();
      askAgain();
    });
  return {
    status: latest.current,
    error: error ?? answer.error,
    isBusy,
    open: (address) => change(() => openNetwork(address)),
    close: () => change(closeNetwork),
  };
}
