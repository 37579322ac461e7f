import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Handle, Point } from "../protocol/table";
import { Block } from "./Block";
import { CounterShape, countersOf } from "./Counter";
import { useCamera } from "./camera";
import { Face } from "./Face";
import { beside, centreOf, type Placed, turnBetween } from "./geometry";
import { HaloShape } from "./Marks";
import { Pin } from "./Pin";
import "./units.css";

/** In layers, with the selected bases raised, so that no neighbour hides what must be read. */
export function Units({ units, selected }: { units: Placed[]; selected: Handle[] }) {
  const pixel = 1 / useCamera().scale.value;
  const raised = units.filter(({ handle }) => selected.includes(handle));
  return (
    <>
      {units.map((unit) => (
        <Standing key={unit.handle} unit={unit}>
          <g data-unit={unit.handle}>
            <Block piece={unit.piece} side={unit.side} />
          </g>
        </Standing>
      ))}
      {raised.map((unit) => (
        <Standing key={`halo ${unit.handle}`} unit={unit}>
          <g data-halo="selected" data-of={unit.handle}>
            <HaloShape kind="selected" piece={unit.piece} pixel={pixel} />
          </g>
        </Standing>
      ))}
      {raised.map((unit) => (
        <Standing key={`raised ${unit.handle}`} unit={unit}>
          <Block piece={unit.piece} side={unit.side} />
        </Standing>
      ))}
      {units.map((unit) => (
        <Gliding key={`face ${unit.handle}`} at={centreOf(unit.piece)}>
          <g class={`map-face of-side-${unit.side}`}>
            <Face unit={unit} />
          </g>
        </Gliding>
      ))}
      {units.map((unit) => (
        <Counters key={`counters ${unit.handle}`} unit={unit} />
      ))}
    </>
  );
}

function Standing({ unit, children }: { unit: Placed; children: ComponentChildren }) {
  const { at, facing } = unit.piece;
  // It may pass 360, so that a wheel through north glides the short way round.
  const angle = useRef(facing);
  angle.current += turnBetween(angle.current, facing);
  return (
    <g
      class={`map-gliding of-side-${unit.side}`}
      style={{ transform: `translate(${at[0]}px, ${-at[1]}px) rotate(${angle.current}deg)` }}
    >
      {children}
    </g>
  );
}

function Gliding({ at, children }: { at: Point; children: ComponentChildren }) {
  return (
    <g class="map-gliding" style={{ transform: `translate(${at[0]}px, ${-at[1]}px)` }}>
      <Pin at={[0, 0]}>{children}</Pin>
    </g>
  );
}

function Counters({ unit }: { unit: Placed }) {
  const scale = useCamera().scale.value;
  const { piece } = unit;
  const size = Math.min(0.55 + scale / 40, 1.2);
  const step = (15 * size) / scale;
  const isRoomy = piece.width * scale > 105;
  return (
    <>
      {countersOf(unit).map((counter, index) => {
        // A wide block has room at its ends. A narrow one wears them along its back.
        const end = index % 2 === 0 ? 1 : -1;
        const at = isRoomy
          ? beside(piece, end * (piece.width / 2 - step * (0.7 + (index >> 1))), -piece.depth / 2)
          : beside(piece, piece.width / 2 - step * index, -piece.depth - step / 5);
        return (
          <Gliding key={counter} at={at}>
            <CounterShape counter={counter} transform={`scale(${size})`} />
          </Gliding>
        );
      })}
    </>
  );
}
