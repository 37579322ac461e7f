import "./Die.css";

/** The pips of each face, as cells of a three by three grid. */
const pips = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ face }: { face: number }) {
  const cells = pips[face - 1];
  return (
    <svg class="die" viewBox="0 0 20 20" role="img" aria-label={String(face)}>
      <rect x="0.5" y="0.5" width="19" height="19" rx="4" />
      {cells ? (
        [...cells]
          .map(Number)
          .map((cell) => (
            <circle
              key={cell}
              cx={5.5 + 4.5 * (cell % 3)}
              cy={5.5 + 4.5 * Math.floor(cell / 3)}
              r="1.8"
            />
          ))
      ) : (
        <text x="10" y="14.5">
          {face}
        </text>
      )}
    </svg>
  );
}
