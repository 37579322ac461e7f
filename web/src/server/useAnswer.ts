import { useEffect, useRef, useState } from "preact/hooks";
import { isOutage } from "./call";

export interface Answer<T> {
  /** While `isPending`, the value or error is that of an earlier key. */
  value?: T;
  error?: Error;
  isPending: boolean;
}

const retryPause = 2000;

/**
 * Asks again whenever `key` changes, and after a failure that may pass. One request is in flight at
 * a time, and then only the latest is sent, so fast typing cannot pile work on the server.
 */
export function useAnswer<T>(
  key: string,
  ask: (signal: AbortSignal) => Promise<T>,
  mayPass: (error: Error) => boolean = isOutage,
): Answer<T> {
  const [answer, setAnswer] = useState<{ key?: string; value?: T; error?: Error }>({});
  const line = useRef(Promise.resolve());
  useEffect(() => {
    const unwanted = new AbortController();
    const { signal } = unwanted;
    let retry: number | undefined;
    async function attempt() {
      if (signal.aborted) return;
      const outcome = await ask(signal).then(
        (value) => ({ value }),
        (error: Error) => ({ error }),
      );
      if (signal.aborted) return;
      setAnswer({ key, ...outcome });
      if ("error" in outcome && mayPass(outcome.error)) retry = window.setTimeout(join, retryPause);
    }
    function join() {
      line.current = line.current.then(attempt);
    }
    join();
    return () => {
      unwanted.abort();
      clearTimeout(retry);
    };
  }, [key]);
  return { value: answer.value, error: answer.error, isPending: answer.key !== key };
}
