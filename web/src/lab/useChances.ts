import { useEffect, useRef, useState } from "preact/hooks";
import { useAttempt } from "../components/useAttempt";
import { beginChances, fetchStudy, stopStudy } from "../server/api";
import { isOver } from "./progress";
import { usePolled } from "./usePolled";

export type Chances = ReturnType<typeof useChances>;

/** A study of the game that a link opens, which is begun on request. */
export function useChances(link: string) {
  const [token, setToken] = useState<string | null>(null);
  const { attempt, isBusy, error } = useAttempt();
  const polled = usePolled(token, fetchStudy, isOver);
  const begun = useRef<Promise<{ token: string }>>();
  // Every player's studies share one queue, so none is left to run unwatched.
  useEffect(() => () => begun.current?.then((study) => stopStudy(study.token)).catch(() => {}), []);
  const begin = () =>
    attempt(async () => {
      begun.current = beginChances(link);
      setToken((await begun.current).token);
    });
  return { begin, isBusy, study: polled.value, error: error ?? polled.error };
}
