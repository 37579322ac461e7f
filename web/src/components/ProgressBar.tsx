import "./ProgressBar.css";

/** With no share, it says only that work is going on. */
export function ProgressBar({ label, share }: { label: string; share?: number }) {
  const percent = share === undefined ? undefined : Math.round(100 * share);
  return (
    <span class="progress-bar" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <span style={{ width: `${percent ?? 30}%` }} />
    </span>
  );
}
