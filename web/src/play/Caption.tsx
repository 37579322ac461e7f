import type { Step } from "../protocol/table";

const mostLines = 2;

/** The end of a step in words, for eyes that are on the map. The log has it for other readers. */
export function Caption({ step }: { step: Step | null }) {
  const lines = step?.events.filter(({ kind }) => kind === "step").slice(-mostLines) ?? [];
  if (!step || step.side === null || lines.length === 0) return null;
  return (
    <p class="play-caption" aria-hidden="true">
      {lines.map(({ text }) => text).join(" ")}
    </p>
  );
}
