import { useState } from "preact/hooks";
import type { Collapse } from "../map/collapse";
import { Icon } from "./Icon";
import "./CollapseNews.css";

/** A fallen wall is the one event that must not be lost in the log. */
export function CollapseNews({ collapses }: { collapses: readonly Collapse[] }) {
  const [dismissed, dismiss] = useState<readonly Collapse[]>();
  if (collapses.length === 0 || collapses === dismissed) return null;
  return (
    <div class="collapse-news" role="alert">
      <div>
        <strong>
          {collapses.some(({ isMined }) => isMined) ? "A mine is fired!" : "A breach!"}
        </strong>
        {collapses.map(({ work, gaps }, index) => (
          <p key={index}>
            <b>{work.handle}</b> ({work.name}) is down at{" "}
            {gaps.map(({ text }) => text).join(" and ")}.
          </p>
        ))}
      </div>
      <button type="button" class="button" aria-label="Dismiss" onClick={() => dismiss(collapses)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
