import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Ledger, LogEntry, Table } from "../protocol/generated";
import { AmendmentsButton } from "./Amendments";
import { LogLine } from "./LogLine";
import { RuleDialog } from "./RuleDialog";
import { passagesOf } from "./routine";
import "./Log.css";

/** Only the end is drawn, so a long game costs no more than a short one. */
const pageLength = 150;
const nearTheEnd = 40;

interface Props {
  entries: readonly LogEntry[];
  ledger: Ledger;
  /** For a game's whole log, which says whose each secret is, and in a siege folds its routine. */
  table?: Table;
  label?: string;
  /** Given while there are earlier entries to be fetched, and told how many are wanted in all. */
  onEarlier?: (length: number) => void;
}

/** Scrolls within the height that it is given, and follows the end unless the reader has left it. */
export function Log({ entries, ledger, table, label = "Log", onEarlier }: Props) {
  const [shown, setShown] = useState(pageLength);
  const [rule, setRule] = useState<string | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const followed = useRef({ top: 0, height: 0 });
  /** Where the reader was when he asked for more, measured from the end. */
  const kept = useRef<number | null>(null);
  const first = Math.max(0, entries.length - shown);

  const lines = useMemo(() => {
    const amended = new Set(ledger.rules.filter((each) => each.isAmended).map(({ id }) => id));
    const line = (entry: LogEntry, key: number) => (
      <LogLine key={key} entry={entry} sides={table?.sides} amended={amended} onRule={setRule} />
    );
    return passagesOf(entries, first, table?.hasSecrets ?? false).flatMap((passage) => {
      const all = passage.entries.map((entry, at) => line(entry, passage.start + at));
      if (all.length === 1) return all;
      return (
        <li key={`routine ${passage.start}`} class="log-routine">
          <details>
            <summary>{all.length} lines as before</summary>
            <ol>{all}</ol>
          </details>
        </li>
      );
    });
  }, [entries, first, ledger]);

  function follow() {
    if (!isFollowing.current || !box.current) return;
    box.current.scrollTo(0, box.current.scrollHeight);
    followed.current = { top: box.current.scrollTop, height: box.current.clientHeight };
  }
  // A scroll is heard a frame late, when the box may have shrunk. That is not the reader leaving.
  function noteScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement) {
    const { top, height } = followed.current;
    if (isFollowing.current && (scrollTop === top || clientHeight !== height)) return;
    isFollowing.current = scrollHeight - scrollTop - clientHeight < nearTheEnd;
    followed.current = { top: scrollTop, height: clientHeight };
  }
  function showEarlier() {
    kept.current = box.current && box.current.scrollHeight - box.current.scrollTop;
    setShown(2 * shown);
    onEarlier?.(2 * shown);
  }
  useLayoutEffect(() => {
    if (box.current && kept.current !== null) {
      box.current.scrollTop = box.current.scrollHeight - kept.current;
    }
    if (entries.length >= shown || !onEarlier) kept.current = null;
  }, [entries[first]]);
  useLayoutEffect(follow, [entries]);
  useLayoutEffect(() => {
    // A log in a hidden tab has no height until it is shown.
    const watcher = new ResizeObserver(follow);
    if (box.current) watcher.observe(box.current);
    return () => watcher.disconnect();
  }, []);

  return (
    <>
      <div
        ref={box}
        class="log"
        role="log"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onScroll={(event) => noteScroll(event.currentTarget)}
      >
        {table && <AmendmentsButton ledger={ledger} />}
        {(first > 0 || onEarlier) && (
          <button type="button" class="button quiet" onClick={showEarlier}>
            Show earlier
          </button>
        )}
        {entries.length === 0 ? <p class="muted">Nothing has happened yet.</p> : <ol>{lines}</ol>}
      </div>
      {rule && <RuleDialog id={rule} ledger={ledger} onClose={() => setRule(null)} />}
    </>
  );
}
