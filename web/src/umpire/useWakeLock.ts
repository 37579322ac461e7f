import { useEffect } from "preact/hooks";

/** Keeps the screen awake. Browsers allow it over HTTPS, on loopback and in a file. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // A phone that is saving its battery refuses.
    const take = () => navigator.wakeLock.request("screen").catch(() => null);
    const hold = () => {
      held = held.then((lock) => (lock && !lock.released ? lock : take()));
    };
    hold();
    // The lock is lost whenever the page is hidden, and Safari gives one only after a tap.
    const listening = new AbortController();
    for (const type of ["visibilitychange", "click"])
      document.addEventListener(type, hold, { signal: listening.signal });
    return () => {
      listening.abort();
      held.then((lock) => lock?.release());
    };
  }, [isWanted]);
}
