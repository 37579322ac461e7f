import { useState } from "preact/hooks";
import type { Collapse } from "../map/collapse";
import { News } from "./News";

/** The walls that have fallen. */
export function CollapseNews({ collapses }: { collapses: readonly Collapse[] }) {
  const [dismissed, dismiss] = useState<readonly Collapse[]>();
  if (collapses.length === 0 || collapses === dismissed) return null;
  return (
    <News onDismiss={() => dismiss(collapses)}>
      <strong>
        {collapses.some(({ gaps }) => gaps.some(({ isMined }) => isMined))
          ? "A mine is fired!"
          : "A breach!"}
      </strong>
      {collapses.map(({ work, gaps }, index) => (
        <p key={index}>
          <b>{work.handle}</b> ({work.name}) is down at {gaps.map(({ text }) => text).join(" and ")}
          .
        </p>
      ))}
    </News>
  );
}
