// A quick battle at a glance, for rules that have areas in place of inches.

import { SideMark } from "../components/SideMark";
import { EmblemBadge } from "../map/Badges";
import { isEntry } from "../protocol/entries";
import type { Block, Entry, Value } from "../protocol/generated";
import { labelled } from "../text/words";
import "./Areas.css";

const entriesOf = (value?: Value) => (Array.isArray(value) ? value.filter(isEntry) : []);

export function Areas({ scenario, blocks }: { scenario: Entry; blocks: (Block | null)[][] }) {
  const sides = entriesOf(scenario.sides);
  return (
    <div class="army-areas">
      {([0, 1] as const).map((side) => {
        const units = entriesOf(sides[side]?.units).map(({ area, name }, at) => ({
          area: String(area),
          name: String(name),
          emblem: blocks[side]?.[at]?.emblem,
        }));
        const areas = [...new Set(units.map(({ area }) => area))];
        return (
          <div key={side}>
            <h2>
              <SideMark side={side} /> {String(sides[side]?.name)}
            </h2>
            {areas.map((area) => (
              <div key={area} class="army-area">
                <h3 class="eyebrow">{labelled(area)}</h3>
                <ul>
                  {units
                    .filter((unit) => unit.area === area)
                    .map(({ name, emblem }) => (
                      <li key={name}>
                        {emblem && <EmblemBadge emblem={emblem} side={side} />} {name}
                      </li>
                    ))}
                </ul>
              </div>
            ))}
          </div>
        );
      })}
    </div>
  );
}
