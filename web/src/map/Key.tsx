import type { ComponentChildren } from "preact";
import { Dialog } from "../components/Dialog";
import type { Emblem, Ground, Point, Table } from "../protocol/table";
import { CounterBadge, EmblemBadge } from "./Badges";
import { ContactShape } from "./Contacts";
import { counters, type Shown } from "./Counter";
import { emblems } from "./Emblem";
import { AreaShape } from "./Ground";
import { type HaloKind, HaloShape } from "./Marks";

const grounds: Record<Ground, string> = {
  woods: "Woods",
  rough: "Rough ground",
  hill: "Hill",
  mountain: "Mountain",
  impassable: "Impassable",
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

export function Key({ table, onClose }: { table: Table; onClose: () => void }) {
  return (
    <Dialog title="Key to the map" onClose={onClose}>
      <div class="map-key">
        <p>
          A unit’s front is its pale, pointed edge, and its bar shows the strength it has left.{" "}
          {table.sides[0]}: square blocks. {table.sides[1]}: blocks that are round at the back. The
          faint squares are a foot across.
        </p>
        <Section title="Troops">
          {Object.entries(emblems).map(([emblem, { name }]) => (
            <li key={emblem}>
              <EmblemBadge emblem={emblem as Emblem} side={0} /> {name}
            </li>
          ))}
        </Section>
        <Section title="Counters and marks">
          {Object.entries(counters).map(([counter, { name }]) => (
            <li key={counter}>
              <CounterBadge counter={counter as Shown} /> {name}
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
        <Section title="Ground">
          {Object.entries(grounds).map(([ground, name]) => (
            <li key={ground}>
              <svg class="swatch" viewBox="0 0 5 3.5" aria-hidden="true">
                <AreaShape
                  area={{ ground: ground as Ground, outline: swatch }}
                  id={`map-key-${ground}`}
                />
              </svg>
              {name}
            </li>
          ))}
        </Section>
      </div>
    </Dialog>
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
