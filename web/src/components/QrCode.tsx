/** The blank border that a reader needs, in modules. */
const margin = 4;

/** Black on white in dark mode too, since many readers fail on the reverse. */
export function QrCode({ rows }: { rows: readonly string[] }) {
  const size = rows.length + 2 * margin;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: run, index }) => `M${index + margin} ${y + margin}h${run.length}v1h-${run.length}z`,
    ),
  );
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      width="240"
      height="240"
      shape-rendering="crispEdges"
      style={{ alignSelf: "center", maxWidth: "100%" }}
      role="img"
      aria-label="QR code of the link"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={runs.join("")} fill="#000" />
    </svg>
  );
}
