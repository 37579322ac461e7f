import { useEffect, useRef, useState } from "preact/hooks";

export interface Answer<T> {
  /** While `isPending`, the value or error is that of an earlier key. */
  value?: T;
  error?: Error;
  isPending: boolean;
}

/**
 * Asks again whenever `key` changes. One request is in flight at a time, and then only the latest
 * is sent, so fast typing cannot pile work on the server.
 */
export function useAnswer<T>(key: string, ask: () => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<{ key?: string; value?: T; error?: Error }>({});
  const line = useRef(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    line.current = line.current.then(async () => {
      if (!isWanted) return;
      const outcome = await ask().then(
        (value) => ({ value }),
        (error: Error) => ({ error }),
      );
      if (isWanted) setAnswer({ key, ...outcome });
    });
    return () => {
      isWanted = false;
    };
  }, [key]);
  return { value: answer.value, error: answer.error, isPending: answer.key !== key };
}
