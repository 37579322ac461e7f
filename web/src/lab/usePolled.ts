import { useEffect, useState } from "preact/hooks";
import { isUnknownKey } from "../server/call";

const pause = { first: 100, longest: 600, afterFailure: 3000 };

/** Asks again and again until the answer is final. With no key, it asks nothing. */
export function usePolled<T>(
  key: string | null,
  ask: (key: string) => Promise<T>,
  isFinal: (value: T) => boolean,
): { value?: T; error?: Error } {
  const [answer, setAnswer] = useState<{ key?: string; value?: T; error?: Error }>({});
  useEffect(() => {
    let isWanted = true;
    let timer: number | undefined;
    let value: T | undefined;
    async function poll(asked: string, wait: number) {
      let error: Error | undefined;
      try {
        value = await ask(asked);
      } catch (why) {
        error = why as Error;
      }
      if (!isWanted) return;
      setAnswer({ key: asked, value, error });
      if (error ? isUnknownKey(error) : isFinal(value as T)) return;
      const next = () => poll(asked, Math.min(2 * wait, pause.longest));
      timer = window.setTimeout(next, error ? pause.afterFailure : wait);
    }
    if (key) poll(key, pause.first);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return answer.key === key ? answer : {};
}
