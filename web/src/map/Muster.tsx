import type { Handle, Mark, Piece } from "../protocol/generated";
import { Block } from "./Block";
import { ContactShape } from "./Contacts";
import { useCamera } from "./camera";
import { beside, centreOf, clamp, cornersOf, mean, type Placed, svgPoints } from "./geometry";
import { Halos } from "./Marks";
import { isAt, OrderArrows } from "./OrderArrows";
import { Pin } from "./Pin";
import { Placard } from "./Placard";
import { Gliding, Standing } from "./Units";

interface Props {
  units: Placed[];
  marks: readonly Mark[];
  selected: Handle[];
  ready: Placed[];
}

const everywhere = { x: -500, y: -500, width: 1000, height: 1000 };

const frontOf = (piece: Piece) => [-0.4, 0.4].map((share) => beside(piece, share * piece.width, 0));

/** The units of a diagram, with their melees and orders. */
export function Muster({ units, marks, selected, ready }: Props) {
  const size = clamp(useCamera().scale.value / 6.5, 0.7, 1.5);
  const isSelected = ({ handle }: Placed) => selected.includes(handle);
  // An arrow fades where it crosses a placard, unless it is a selected unit's or has no other room.
  const isBold = ({ kind, points }: Mark) =>
    kind === "guard" ||
    units.filter(isSelected).some((unit) => points.some((at) => isAt(unit, at)));
  const melees = units.flatMap((unit) =>
    units
      .filter((enemy) => unit.side < enemy.side && unit.fights.includes(enemy.handle))
      .map((enemy) => ({ key: unit.handle + enemy.handle, one: unit.piece, other: enemy.piece })),
  );
  return (
    <>
      {melees.map(({ key, one, other }) => (
        <polygon
          key={key}
          class="map-melee"
          points={svgPoints([...frontOf(one), ...frontOf(other)])}
        />
      ))}
      <Halos kind="ready" units={ready.filter((unit) => !isSelected(unit))} />
      {units.map((unit) => (
        <Standing key={unit.handle} unit={unit}>
          <g data-unit={unit.handle}>
            <Block piece={unit.piece} unit={unit} />
          </g>
        </Standing>
      ))}
      <Halos kind="selected" units={units.filter(isSelected)} />
      <mask id="map-placards" maskUnits="userSpaceOnUse" {...everywhere}>
        <rect {...everywhere} fill="#fff" />
        {units.map(({ handle, piece }) => (
          <polygon key={handle} points={svgPoints(cornersOf(piece))} fill="#333" />
        ))}
      </mask>
      <g mask="url(#map-placards)">
        <OrderArrows marks={marks.filter((mark) => !isBold(mark))} units={units} />
      </g>
      <OrderArrows marks={marks.filter(isBold)} units={units} />
      {melees.map(({ key, one, other }) => (
        <Pin key={`swords ${key}`} at={mean([one.at, other.at])}>
          <ContactShape size={size} />
        </Pin>
      ))}
      {units.map((unit) => (
        <Gliding key={`face ${unit.handle}`} at={centreOf(unit.piece)}>
          <Placard unit={unit} />
        </Gliding>
      ))}
    </>
  );
}
