import "./Die.css";

/** The pips of each face, as cells of a three by three grid. */
const pips = ["4", "26", "246", "0268", "02468", "023568"];

/** A d6 has pips, and a d10 is a kite. A d100 is two kites, and any other die a plain figure. */
export function Die({ face, sides }: { face: number; sides?: number }) {
  const cells = sides === 6 ? pips[face - 1] : undefined;
  const isPair = sides === 100;
  const [width, middle] = isPair ? [34, 17] : [20, 10];
  return (
    <svg
      class="die"
      viewBox={`0 0 ${width} 20`}
      role="img"
      aria-label={String(face)}
      data-sides={sides}
    >
      {sides === 10 || isPair ? (
        <path
          d={
            isPair
              ? "M10 .5 17 4 24 .5l9.5 6v8l-9.5 5L17 16l-7 3.5-9.5-5v-8Z"
              : "M10 .5l9.5 6v8l-9.5 5-9.5-5v-8Z"
          }
        />
      ) : (
        <rect x="0.5" y="0.5" width="19" height="19" rx="4" />
      )}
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
        <text x={middle} y="14.5">
          {isPair ? String(face).padStart(2, "0") : face}
        </text>
      )}
    </svg>
  );
}
