import { useEffect, useState } from "preact/hooks";
import type { Step } from "../protocol/generated";

const mostLines = 2;
const readingMs = 5000;

/** The end of a step in words, for eyes that are on the map. The log has it for other readers. */
export function Caption({ step, isHidden }: { step: Step | null; isHidden: boolean }) {
  const [read, setRead] = useState<Step | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setRead(step), readingMs);
    return () => clearTimeout(timer);
  }, [step]);
  const lines = step?.events.filter(({ kind }) => kind === "step").slice(-mostLines) ?? [];
  if (isHidden || step === read || step?.side === null || lines.length === 0) return null;
  return (
    <p class="play-caption" aria-hidden="true">
      {lines.map(({ text }) => text).join(" ")}
    </p>
  );
}
