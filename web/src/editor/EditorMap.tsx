import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Camera, CameraContext, useCamera } from "../map/camera";
import { Ground } from "../map/Ground";
import { clamp, times } from "../map/geometry";
import { GestureReader } from "../map/gestures";
import { Patterns } from "../map/Patterns";
import { PlaceNames } from "../map/PlaceNames";
import { ScaleBar } from "../map/ScaleBar";
import { Tool, Tools, ZoomTools } from "../map/Tools";
import { useBench } from "./bench";
import { keysHelp, press } from "./keyboard";
import { cornersIn, middleOf } from "./moves";
import { Overlay } from "./Overlay";
import { Pieces } from "./Pieces";
import { gesturesFor } from "./pointer";
import { isSolid } from "./shapes";
import { terrainOf } from "./terrain";
import "../map/map.css";
import "./EditorMap.css";

function Sheet({ children }: { children: ComponentChildren }) {
  const { x, y, k } = useCamera().view.value;
  return (
    <g class="map-sheet" transform={`translate(${x} ${y}) scale(${k})`}>
      {children}
    </g>
  );
}

function Keys({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys on the map" onClose={onClose}>
      <dl class="editor-keys">
        {keysHelp.map(([keys, does]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p>
        A drag goes by half inches and by 5°. Hold Shift as you begin it for tenths and single
        degrees.
      </p>
    </Dialog>
  );
}

/** The table, always with north at the top, so that it agrees with the figures in the forms. */
export function EditorMap() {
  const bench = useBench();
  const svg = useRef<SVGSVGElement>(null);
  const [isHelping, setHelping] = useState(false);
  const [shapes, shape, corner] = [bench.shapes.value, bench.shape.value, bench.corner.value];
  const scenario = bench.preview.value ?? bench.scenario;
  // Moving a unit must not redraw the ground, whose patterns are slow to paint.
  const terrain = useMemo(() => terrainOf(scenario, shapes, bench.workshop.form), [scenario.table]);

  const ground = useMemo(
    () => (
      <>
        <Ground terrain={terrain} />
        <PlaceNames terrain={terrain} units={shapes.filter(isSolid)} />
      </>
    ),
    [terrain],
  );
  const { width, depth } = terrain;
  const camera = useMemo(() => new Camera(terrain, 0), [width, depth]);
  const reader = useMemo(
    () => Object.assign(new GestureReader(camera), { gestures: gesturesFor(bench, camera) }),
    [camera],
  );
  const showAll = () => camera.fit(camera.tableCorners);

  useLayoutEffect(() => {
    const detach = svg.current ? camera.attach(svg.current, reader.mayPan) : undefined;
    showAll();
    bench.viewMiddle = () => {
      const [x, y] = camera.toTable(times(camera.size.peek(), 0.5));
      return [clamp(x, 6, width - 6), clamp(y, 6, depth - 6)];
    };
    return detach;
  }, [camera]);
  useEffect(() => {
    if (shape && isSolid(shape) && !bench.preview.peek()) camera.reveal(shape.points);
  }, [bench.selection.value]);

  const whereabouts =
    shape && (corner === null ? middleOf(shape) : cornersIn(scenario, shape)[corner]?.at);
  return (
    <CameraContext.Provider value={camera}>
      <div class="map editor-map">
        <svg class="map-ground" aria-hidden="true">
          <Patterns />
          <Sheet>{ground}</Sheet>
        </svg>
        <svg
          ref={svg}
          class="map-pieces"
          role="application"
          aria-label="The map. N selects the next thing, and the arrows move it."
          tabindex={0}
          onPointerDown={(event) => {
            svg.current?.focus({ preventScroll: true });
            reader.down(event);
          }}
          onPointerMove={reader.move}
          onPointerUp={reader.up}
          onPointerCancel={reader.cancel}
          onKeyDown={(event) => {
            // A key in the middle of a drag drops the drag, whose start it would make stale.
            if (bench.preview.peek() && event.key !== "Shift") reader.cancel();
            else if (press(bench, camera, event)) event.preventDefault();
          }}
        >
          <Sheet>
            <Pieces shapes={shapes} />
            <Overlay />
          </Sheet>
        </svg>
        <Tools>
          <ZoomTools camera={camera} />
          <Tool
            label="Show the whole table"
            icon="M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4"
            onPress={showAll}
          />
          <Tool
            label="Keys"
            icon="M2 5h16v10H2ZM5 8h.5M8 8h.5M11.5 8h.5M14.5 8h.5M6 12h8"
            isSpare
            onPress={() => setHelping(true)}
          />
        </Tools>
        <ScaleBar />
        <p class="visually-hidden" aria-live="polite">
          {whereabouts &&
            !bench.preview.value &&
            `${shape.name}${corner === null ? "" : `, point ${corner + 1}`}: ${whereabouts[0].toFixed(1)} east, ${whereabouts[1].toFixed(1)} north`}
        </p>
        {isHelping && <Keys onClose={() => setHelping(false)} />}
      </div>
    </CameraContext.Provider>
  );
}
