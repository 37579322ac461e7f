import { Icon } from "../components/Icon";
import type { Limit } from "../protocol/generated";
import "./builder.css";

interface Props {
  limits: Limit[];
  /** Takes a limit's place in the list's own. */
  onRemove?: (index: number) => void;
}

export function LimitList({ limits, onRemove }: Props) {
  if (limits.length === 0) return <p class="muted">This army has no limits.</p>;
  // A catalogue has dozens, among which a broken one would be lost.
  const brokenFirst = [...limits].sort((one, other) => Number(one.isKept) - Number(other.isKept));
  return (
    <ul class="builder-rows builder-limits" aria-label="Limits">
      {brokenFirst.map(({ text, count, isKept, index }, at) => (
        <li key={`${at} ${text}`}>
          <b class="builder-verdict" data-is-kept={isKept}>
            <Icon name={isKept ? "tick" : "close"} size={16} /> {isKept ? "Kept" : "Broken"}
          </b>
          <span>
            {text} <small class="muted">It has {count}.</small>
          </span>
          {onRemove && index !== null && (
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove the limit: ${text}`}
              onClick={() => onRemove(index)}
            >
              <Icon name="bin" />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
