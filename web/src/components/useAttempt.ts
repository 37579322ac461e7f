import { useState } from "preact/hooks";
import { messageOf } from "../text/words";

/** Runs something that takes time and may fail, and keeps what there is to show of that. */
export function useAttempt() {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setError(null);
    await work().catch((why) => setError(messageOf(why)));
    setBusy(false);
  }
  return { attempt, isBusy, error };
}
