import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Handle, Mark, Side, Table } from "../protocol/generated";
import { Compass } from "./Compass";
import { Contacts } from "./Contacts";
import { type Camera, CameraContext, useCamera } from "./camera";
import { Districts } from "./Districts";
import { Ground } from "./Ground";
import { cornersOf, type Placed } from "./geometry";
import { GestureReader, type Gestures } from "./gestures";
import { Key } from "./Key";
import { arrows, useKeys } from "./keys";
import { Markings } from "./Markings";
import { MarkReader, MarkTip } from "./MarkTip";
import { Muster } from "./Muster";
import { Patterns } from "./Patterns";
import { PlaceNames } from "./PlaceNames";
import { bottomUp } from "./pieces";
import { Ruler, Tape } from "./Ruler";
import { ScaleBar } from "./ScaleBar";
import { Tool, Tools, ZoomTools } from "./Tools";
import { Units } from "./Units";
import { WorkLabels, Works } from "./Works";
import { Zones } from "./Zones";
import "./map.css";

interface Props {
  table: Table;
  camera: Camera;
  units: Placed[];
  marks: readonly Mark[];
  selected: Handle[];
  ready?: Placed[];
  isDeploying: boolean;
  isNight: boolean;
  /** Whose view it is, where the link has both sides. */
  seat?: Side | null;
  /** When it changes, the map chooses its view afresh. */
  opening?: unknown;
  gestures: Gestures;
  cursor?: string;
  /** A screen's own layers, in the table's inches, below and above the units. */
  under?: ComponentChildren;
  over?: ComponentChildren;
  tools?: ComponentChildren;
  /** Laid over the map, in pixels. */
  children?: ComponentChildren;
}

/** Below this many pixels to the inch, handles run into each other. */
const leastOpeningScale = 6.5;
/** From this many, the whole table is easy to read. */
const roomyScale = 9.5;
/** From this many, a siege can open with both sides in view. */
const siegeScale = 8.5;
const panStep = 80;

/** The map of any rule set, in layers, with the means to move about it and measure. */
export function Battlefield(props: Props) {
  const { table, camera, marks, selected, ready } = props;
  const { isMeasured } = table;
  const units = useMemo(() => bottomUp(props.units), [props.units]);
  const svg = useRef<SVGSVGElement>(null);
  const reader = useMemo(() => new GestureReader(camera), [camera]);
  const tape = useMemo(() => new Tape(), []);
  const markReader = useMemo(() => new MarkReader(camera), [camera]);
  const isKeyOpen = useSignal(false);
  reader.units = units;
  reader.gestures = tape.isOut.value ? tape.gestures : markReader.around(props.gestures);
  markReader.marks = marks;

  const showArmies = (leastScale = 0, shown = reader.units) => {
    if (!isMeasured) return camera.fit(camera.tableCorners);
    const armies = shown.flatMap(({ piece }) => cornersOf(piece));
    // On a real table no unit stands at a tunnel's mouth.
    if (table.mode === "umpire" && armies.length > 0)
      armies.push(...markReader.marks.flatMap(({ points }) => points));
    const isRoomy = camera.scaleFor(camera.tableCorners) >= roomyScale;
    camera.fit(isRoomy || armies.length === 0 ? camera.tableCorners : armies, leastScale);
  };
  useLayoutEffect(() => {
    const detach = svg.current ? camera.attach(svg.current, reader.mayPan) : undefined;
    // The middle of a siege has none of the besiegers in it, so each seat opens on its own pieces.
    const seat = props.seat ?? ["first", "second"].indexOf(table.role);
    const isCramped = camera.scaleFor(units.flatMap(({ piece }) => cornersOf(piece))) < siegeScale;
    if (table.isEncirclement && seat >= 0 && isCramped)
      showArmies(
        0,
        units.filter(({ side }) => side === seat),
      );
    else showArmies(leastOpeningScale);
    return detach;
  }, [camera, props.opening]);
  // A diagram is read whole, so it follows the room that it has.
  const room = isMeasured ? null : String(camera.size.value);
  useLayoutEffect(() => {
    if (room) showArmies();
  }, [room]);

  const takeRuler = () => {
    tape.toggle();
    // Enter is now for the ruler, and not for its button.
    svg.current?.focus();
  };
  useKeys(window, ({ key, shiftKey }) => {
    const arrow = arrows[key];
    if (arrow) camera.panBy([arrow[0] * panStep, -arrow[1] * panStep]);
    else if (key === "+" || key === "=") camera.zoomIn();
    else if (key === "-") camera.zoomOut();
    else if (key === "0") showArmies();
    else if (key.toLowerCase() === "r" && isMeasured) takeRuler();
    else if (key.toLowerCase() === "m") markReader.readNext(shiftKey ? -1 : 1);
    else return false;
    return true;
  });

  const ground = useMemo(() => <Ground terrain={table.terrain} />, [table]);
  const works = useMemo(() => <Works units={units} />, [units]);
  const labels = useMemo(() => <WorkLabels units={units} />, [units]);
  const armies = useMemo(
    () => <Units units={units} selected={selected} ready={ready ?? []} />,
    [units, selected, ready],
  );
  return (
    <CameraContext.Provider value={camera}>
      <div class="map">
        {/* What stands still has a picture of its own, so that its patterns are not redrawn as units move. */}
        <svg class="map-ground" aria-hidden="true">
          <Patterns />
          <Sheet>
            {isMeasured ? (
              <>
                {ground}
                {works}
                <Markings marks={marks} layer="scars" />
                {props.isDeploying && <Zones zones={table.zones} />}
                <PlaceNames terrain={table.terrain} units={units} />
              </>
            ) : (
              <Districts terrain={table.terrain} />
            )}
          </Sheet>
        </svg>
        {props.isNight && <div class="map-night" />}
        <svg
          ref={svg}
          class="map-pieces"
          role="img"
          aria-label="The battlefield. The list of armies has the same units."
          tabindex={-1}
          style={{ cursor: tape.isOut.value ? "crosshair" : props.cursor }}
          onPointerDown={reader.down}
          onPointerMove={reader.move}
          onPointerUp={reader.up}
          onPointerCancel={reader.cancel}
          onDblClick={reader.doubleClick}
          onPointerLeave={reader.leave}
        >
          <Sheet>
            {props.under}
            {isMeasured ? (
              <>
                <Markings marks={marks} layer="courses" />
                {labels}
                {armies}
                <Markings marks={marks} layer="signs" />
                <Contacts units={units} />
              </>
            ) : (
              <Muster units={units} marks={marks} selected={selected} ready={ready ?? []} />
            )}
            {props.over}
            <Ruler tape={tape} />
          </Sheet>
        </svg>
        <Tools>
          <ZoomTools camera={camera} />
          <Tool
            label="Show both armies"
            icon="M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4M8 10h4"
            onPress={() => showArmies()}
          />
          {isMeasured && (
            <Tool
              label="Ruler"
              icon="M2 13 13 2l5 5L7 18ZM6 9l2 2M9 6l2 2"
              isOn={tape.isOut.value}
              onPress={takeRuler}
            />
          )}
          {props.tools}
          <Tool
            label="Key to the map"
            icon="M3 4h3v3H3ZM3 13h3v3H3ZM10 5.5h7M10 14.5h7"
            onPress={() => {
              isKeyOpen.value = true;
            }}
          />
        </Tools>
        {isMeasured && <Compass />}
        {isMeasured && <ScaleBar />}
        {props.children}
        <MarkTip reader={markReader} marks={marks} />
        {isKeyOpen.value && (
          <Key
            table={table}
            units={units}
            marks={marks}
            onClose={() => {
              isKeyOpen.value = false;
            }}
          />
        )}
      </div>
    </CameraContext.Provider>
  );
}

function Sheet({ children }: { children: ComponentChildren }) {
  const { view, up } = useCamera();
  const { x, y, k } = view.value;
  return (
    <g class="map-sheet" transform={`translate(${x} ${y}) scale(${k}) rotate(${-up.value})`}>
      {children}
    </g>
  );
}
