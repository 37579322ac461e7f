import type { ComponentChildren, ComponentProps } from "preact";
import { Dialog } from "../components/Dialog";
import type { Ground, Mark, Point, Table, Unit } from "../protocol/generated";
import { everyCounter } from "../protocol/generated";
import { AreaShape } from "./AreaShape";
import { CounterBadge, EmblemBadge } from "./Badges";
import { ContactShape } from "./Contacts";
import { counters, countersOf } from "./Counter";
import { emblems } from "./Emblem";
import { drawingOrder } from "./Markings";
import { MarkShape, markKinds, orderKinds } from "./MarkShape";
import { type HaloKind, HaloShape } from "./Marks";
import { isTroops, isWork } from "./pieces";
import { WorkShape } from "./WorkShape";

const grounds: Record<Ground, string> = {
  woods: "Woods",
  rough: "Rough ground",
  hill: "Hill",
  mountain: "Mountain",
  impassable: "Impassable",
  water: "Water",
  island: "Island",
  shoals: "Shoals",
  harbour: "Harbour",
  building: "Building",
  open: "Open ground",
};

const halos: [HaloKind, string][] = [
  ["ready", "Ready for orders"],
  ["selected", "Selected"],
  ["target", "A legal target"],
];

const swatch: Point[] = [
  [0, 0],
  [5, 0],
  [5, -3.5],
  [0, -3.5],
];

const samples: Record<(typeof markKinds)[Mark["kind"]]["lie"], Pick<Mark, "points" | "width">> = {
  line: {
    points: [
      [0.8, -1.75],
      [4.2, -1.75],
    ],
    width: 1,
  },
  stretch: {
    points: [
      [2.5, -0.75],
      [2.5, -2.75],
    ],
    width: 3,
  },
  spots: { points: [[2.5, -1.75]], width: 1 },
};

interface Props {
  table: Table;
  units: Unit[];
  marks: readonly Mark[];
  onClose: () => void;
}

/** It leaves out the troops, works and ground that this table lacks. */
export function Key({ table, units, marks, onClose }: Props) {
  const troops = new Set(units.filter(isTroops).map(({ emblem }) => emblem));
  const works = new Set(units.filter(isWork).map(({ emblem }) => emblem));
  const isSiege = works.size > 0;
  const meanings = new Map(table.counters.map(({ counter, meaning }) => [counter, meaning]));
  const inSight = new Set(units.flatMap(countersOf));
  const shown = everyCounter
    .filter((each) => each !== "none")
    .filter((each) => meanings.has(each) || inSight.has(each));
  const areas = new Set(table.terrain.areas.map(({ ground }) => ground));
  const marksShown = drawingOrder.filter((kind) =>
    table.isMeasured ? kind === "order" || !orderKinds.includes(kind) : orderKinds.includes(kind),
  );
  return (
    <Dialog title="Key to the map" onClose={onClose}>
      <div class="map-key">
        <p>
          A unit’s front is its pale, pointed edge, and its bar shows the strength it has left.{" "}
          {table.sides[0]}: square blocks. {table.sides[1]}: blocks that are round at the back.{" "}
          {table.isMeasured
            ? "The faint squares are a foot across."
            : `Each has its name, its leader and its ${table.measure}. Only its area matters, and not its place there. Faint arrows are last turn’s orders.`}
          {isSiege &&
            " A unit is drawn on the wall or vessel that carries it. Battlements face outward."}
        </p>
        <Section title="Troops">
          {[...troops].map((emblem) => (
            <li key={emblem}>
              <EmblemBadge emblem={emblem} side={0} /> {emblems[emblem].name}
            </li>
          ))}
        </Section>
        {isSiege && (
          <Section title="Works">
            {[...works.add("breach")].map((work) => (
              <WorkEntry key={work} work={work} name={emblems[work].name} />
            ))}
            {meanings.has("fenders") && <WorkEntry work="wall" name="Wall with fenders" isPadded />}
            {meanings.has("damage") && <WorkEntry work="wall" name="Battered wall" cracks={3} />}
            {meanings.has("objective") && (
              <WorkEntry work="wall" name="Objective wall" isObjective />
            )}
          </Section>
        )}
        <Section title="Counters and marks">
          {shown.map((counter) => (
            <li key={counter}>
              <CounterBadge counter={counter} /> {meanings.get(counter) ?? counters[counter].name}
            </li>
          ))}
          <li>
            <svg class="map-counter-badge" viewBox="-10 -10 20 20" aria-hidden="true">
              <ContactShape size={1} />
            </svg>
            Fighting
          </li>
          {halos.map(([kind, name]) => (
            <li key={kind}>
              <svg class="swatch" viewBox="-20 -8 40 28" aria-hidden="true">
                <HaloShape kind={kind} piece={{ width: 24, depth: 12 }} pixel={1} />
              </svg>
              {name}
            </li>
          ))}
        </Section>
        {(table.hasSecrets || marks.length > 0) && (
          <Section title={table.isMeasured ? "Orders, mines and fire" : "Orders"}>
            {marksShown.map((kind) => (
              <MarkEntry key={kind} kind={kind} isBold={!table.isMeasured} />
            ))}
          </Section>
        )}
        {table.isMeasured && areas.size > 0 && (
          <Section title="Ground">
            {[...areas].map((ground) => (
              <li key={ground}>
                <svg class="swatch" viewBox="0 0 5 3.5" aria-hidden="true">
                  <AreaShape area={{ ground, outline: swatch }} id={`map-key-${ground}`} />
                </svg>
                {grounds[ground]}
              </li>
            ))}
          </Section>
        )}
      </div>
    </Dialog>
  );
}

type WorkEntryProps = Omit<ComponentProps<typeof WorkShape>, "width" | "depth"> & { name: string };

function WorkEntry({ name, ...shape }: WorkEntryProps) {
  const depth = shape.work === "tower" ? 3 : shape.work === "boom" ? 0.5 : 2;
  return (
    <li>
      <svg class="swatch" viewBox={`-2.5 ${depth / 2 - 1.85} 5 3.5`} aria-hidden="true">
        <WorkShape {...shape} width={shape.work === "tower" ? depth : 4.6} depth={depth} />
      </svg>
      {name}
    </li>
  );
}

function MarkEntry({ kind, isBold }: { kind: Mark["kind"]; isBold: boolean }) {
  const { name, lie } = markKinds[kind];
  const isSquare = ["fire", "oil", "ashes"].includes(kind);
  return (
    <li>
      <svg
        class={isBold ? "swatch map-orders" : "swatch"}
        viewBox={isSquare ? "1.5 1.05 2 1.4" : "0 0 5 3.5"}
        aria-hidden="true"
      >
        <MarkShape
          mark={{ kind, side: 0, text: "", isPast: false, ...samples[lie] }}
          pixel={1 / 8}
        />
      </svg>
      {name}
    </li>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <>
      <h3>{title}</h3>
      <ul>{children}</ul>
    </>
  );
}
