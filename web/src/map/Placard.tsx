import { CounterShape, countersOf } from "./Counter";
import { useCamera } from "./camera";
import { EmblemShape } from "./Emblem";
import { clamp, type Placed } from "./geometry";

/** The mean width of a letter, and the height of a line, in ems. */
const letter = 0.5;
const leading = 1.14;
/** Text that would be squeezed to less than this share of its width is cut short. */
const tightest = 0.68;

/** With room for fewer letters, the handle says more than the start of a leader's name. */
const fewestForLeader = 7;

interface Line {
  kind: "handle" | "name" | "leader" | "strength";
  text: string;
}

/** Where there are too few rows, the handle goes first, then the leader, then the strength. */
function linesOf(unit: Placed, rows: number, letters: number): Line[] {
  const { handle, name, leader, strength } = unit;
  const space = name.lastIndexOf(" ");
  const isBroken = rows > 3 && space > 0 && name.length > letters * 1.15;
  const names = isBroken ? [name.slice(0, space), name.slice(space + 1)] : [name];
  const lines = names.map((text): Line => ({ kind: "name", text }));
  if (leader && letters >= fewestForLeader && lines.length + 2 <= rows)
    lines.push({ kind: "leader", text: leader });
  if (rows > 1) lines.push({ kind: "strength", text: String(strength) });
  return lines.length < rows ? [{ kind: "handle", text: handle }, ...lines] : lines;
}

function cut(text: string, letters: number): string {
  const [all, most] = [[...text], Math.max(2, Math.floor(letters / tightest))];
  return all.length > most ? `${all.slice(0, most - 1).join("")}…` : text;
}

/** The face of a unit in a diagram, in pixels about its centre: its name, leader and strength. */
export function Placard({ unit }: { unit: Placed }) {
  const scale = useCamera().scale.value;
  const [width, height] = [unit.piece.width * scale, unit.piece.depth * scale];
  const font = clamp(Math.min(height / 5.4, width / 6), 9, 20);
  const room = width - 4;
  const letters = room / (font * letter);
  const lines = linesOf(unit, Math.floor((height - 7) / (font * leading)), letters);
  const top = (-(lines.length - 1) * font * leading) / 2 - 2;
  const bar = width * 0.66;
  const size = clamp(scale / 7.5, 0.7, 1.4);
  return (
    <g class={`map-face map-placard of-side-${unit.side}`} font-size={font} data-of={unit.handle}>
      {lines.map(({ kind, text }, row) => {
        const shown = cut(text, letters);
        return (
          <text
            key={row}
            class={`map-handle ${kind}`}
            x={kind === "handle" ? font * 0.65 : 0}
            y={top + row * font * leading}
            textLength={shown.length > letters ? room : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {shown}
          </text>
        );
      })}
      {lines[0]?.kind === "handle" && (
        <EmblemShape
          emblem={unit.emblem}
          transform={`translate(${-font * 0.75} ${top}) scale(${font / 21})`}
        />
      )}
      <g class="map-strength" transform={`translate(${-bar / 2} ${font * 0.6 - top - 4})`}>
        <rect width={bar} height={3} />
        <rect class="left" width={(bar * unit.strength) / (unit.fullStrength || 1)} height={3} />
      </g>
      {countersOf(unit).map((counter) => {
        // Each keeps to its corner, so that a warning is always found in the same place.
        const x = (counter === "waiting" ? -1 : 1) * (width / 2 - 4 * size);
        return (
          <CounterShape
            key={counter}
            counter={counter}
            transform={`translate(${x} ${height / 2 - 4 * size}) scale(${size})`}
          />
        );
      })}
    </g>
  );
}
