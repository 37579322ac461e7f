// A quick battle at a glance, drawn as a game will draw it.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Pieces } from "../editor/Pieces";
import { shapesOf } from "../editor/shapes";
import { terrainOf } from "../editor/terrain";
import { Camera, CameraContext } from "../map/camera";
import { Ground } from "../map/Ground";
import { Patterns } from "../map/Patterns";
import { PlaceNames } from "../map/PlaceNames";
import type { Block, Entry, Workshop } from "../protocol/generated";
import "../map/map.css";
import "./Sketch.css";

/** Inches round the table, for its frame. */
const border = 1;

interface Props {
  scenario: Entry;
  blocks: (Block | null)[][];
  workshop: Workshop;
}

export function Sketch({ scenario, blocks, workshop }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const { shapes, terrain, camera } = useMemo(() => {
    const shapes = shapesOf(scenario, workshop, (side, index) => blocks[side]?.[index]);
    const terrain = terrainOf(scenario, shapes, workshop.form);
    return { shapes, terrain, camera: new Camera(terrain, 0) };
  }, [scenario, blocks, workshop]);

  // The camera is not attached, as it would take the wheel and the finger that scroll the page.
  // Names and emblems need only its scale.
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => {
      camera.view.value = { x: 0, y: 0, k: svg.current?.getScreenCTM()?.a || 1 };
    });
    if (svg.current) watcher.observe(svg.current);
    return () => watcher.disconnect();
  }, [camera]);

  const { width, depth } = terrain;
  const view = [-border, -depth - border, width + 2 * border, depth + 2 * border];
  return (
    <figure class="sketch">
      <CameraContext.Provider value={camera}>
        <svg ref={svg} viewBox={view.join(" ")} role="img" aria-label="Plan of the table">
          <Patterns />
          <g class="map-sheet">
            <Ground terrain={terrain} />
            <PlaceNames terrain={terrain} units={[]} />
            <Pieces shapes={shapes} />
          </g>
        </svg>
      </CameraContext.Provider>
      <figcaption class="muted">
        {width}″ by {depth}″
      </figcaption>
    </figure>
  );
}
