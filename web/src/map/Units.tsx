import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Counter, Handle, Piece, Point } from "../protocol/generated";
import { Block } from "./Block";
import { CounterShape, counterSize, countersOf, triesOn } from "./Counter";
import { useCamera } from "./camera";
import { Face } from "./Face";
import { beside, centreOf, type Placed, turnBetween } from "./geometry";
import { HaloShape, Halos } from "./Marks";
import { Pin } from "./Pin";
import { isCommander, isTroops, isVessel, isWork, ridersOf, stackOf, tierOf } from "./pieces";
import "./units.css";

interface Props {
  /** From the bottom up. */
  units: Placed[];
  selected: Handle[];
  ready: Placed[];
}

/** In layers, with the selected bases raised, so that no neighbour hides what must be read. */
export function Units({ units, selected, ready }: Props) {
  const pixel = 1 / useCamera().scale.value;
  const troops = units.filter(isTroops);
  const tiers = [...new Set(troops.map((unit) => tierOf(unit, units)))];
  const isSelected = ({ handle }: Placed) => selected.includes(handle);
  const raised = troops.filter((unit) => stackOf(unit, units).some(isSelected));
  const faces = troops.map((unit) => ({ ...unit, piece: roomOn(unit, units) }));
  return (
    <>
      {tiers.map((tier) => {
        const isOfTier = (unit: Placed) => tierOf(unit, units) === tier;
        return (
          <g key={tier}>
            <Halos kind="ready" units={ready.filter(isOfTier)} />
            {troops.filter(isOfTier).map((unit) => (
              <Standing key={unit.handle} unit={unit}>
                <g data-unit={unit.handle}>
                  <Block piece={unit.piece} unit={unit} />
                </g>
              </Standing>
            ))}
          </g>
        );
      })}
      {units.filter(isSelected).map((unit) => (
        <Standing key={`halo ${unit.handle}`} unit={unit}>
          <g data-halo="selected" data-of={unit.handle}>
            <HaloShape kind="selected" piece={unit.piece} pixel={pixel} />
          </g>
        </Standing>
      ))}
      {raised.map((unit) => (
        <Standing key={`raised ${unit.handle}`} unit={unit}>
          <Block piece={unit.piece} unit={unit} />
        </Standing>
      ))}
      {faces.map((unit) => (
        <Gliding key={`face ${unit.handle}`} at={centreOf(unit.piece)}>
          <g class={`map-face of-side-${unit.side}`}>
            <Face unit={unit} />
          </g>
        </Gliding>
      ))}
      {units.map((unit) => (
        <Counters
          key={`counters ${unit.handle}`}
          unit={unit}
          isLed={ridersOf(unit.handle, units).some(isCommander)}
        />
      ))}
    </>
  );
}

/** The part of a base that is left for its face: the stern of a vessel, or behind any riders. */
function roomOn(unit: Placed, units: Placed[]): Piece {
  const { piece } = unit;
  const isLaden = ridersOf(unit.handle, units).some((rider) => !isCommander(rider));
  if (!isLaden && !isVessel(unit)) return piece;
  const depth = piece.depth * 0.3;
  return { ...piece, at: beside(piece, 0, depth - piece.depth), depth };
}

export function Standing({ unit, children }: { unit: Placed; children: ComponentChildren }) {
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

export function Gliding({ at, children }: { at: Point; children: ComponentChildren }) {
  return (
    <g class="map-gliding" style={{ transform: `translate(${at[0]}px, ${-at[1]}px)` }}>
      <Pin at={[0, 0]}>{children}</Pin>
    </g>
  );
}

const drawnOnWorks: Counter[] = ["fenders", "objective"];

function Counters({ unit, isLed }: { unit: Placed; isLed: boolean }) {
  const scale = useCamera().scale.value;
  const { piece } = unit;
  const size = counterSize(scale);
  const step = (15 * size) / scale;
  const isRoomy = piece.width * scale > 105;

  function placeOf(index: number): Point {
    const half = piece.width / 2;
    // A work's handle and riders have its left end and its middle.
    if (isWork(unit)) return beside(piece, half - step * (0.7 + 1.3 * index), -piece.depth / 2);
    // A rider's back is its carrier's face.
    if (unit.on) return beside(piece, -half - step / 4, -step * index);
    // A vessel's handle is on its stern.
    if (isVessel(unit)) return beside(piece, half + step / 3, step * (index + 0.3) - piece.depth);
    // A commander has the right end of the back.
    if (isLed) return beside(piece, step * index - half, -piece.depth - step / 5);
    // A wide block has room at its ends. A narrow one wears them along its back.
    const end = index % 2 === 0 ? 1 : -1;
    return isRoomy
      ? beside(piece, end * (half - step * (0.7 + (index >> 1))), -piece.depth / 2)
      : beside(piece, half - step * index, -piece.depth - step / 5);
  }

  const tries = triesOn(unit);
  const others = countersOf(unit).filter(
    (each) => each !== "damage" && !(isWork(unit) && drawnOnWorks.includes(each)),
  );
  return (
    <>
      {others.map((counter, index) => (
        <Gliding key={counter} at={placeOf(tries.length + index)}>
          <CounterShape counter={counter} transform={`scale(${size})`} />
        </Gliding>
      ))}
      {tries.map((figure, index) => (
        <Gliding key={index} at={placeOf(index)}>
          <g data-tries={unit.handle}>
            <CounterShape counter="damage" figure={figure} transform={`scale(${size * 1.2})`} />
          </g>
        </Gliding>
      ))}
    </>
  );
}
