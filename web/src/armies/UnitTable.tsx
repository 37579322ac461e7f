import { Scroller } from "../components/Scroller";
import { Unenforced } from "../components/Unenforced";
import { EmblemBadge } from "../map/Badges";
import type { Imported } from "../protocol/generated";
import { labelled } from "../text/words";
import "./UnitTable.css";

/** Longer values are words, such as a list of rules, and may wrap. */
const longestFigure = 7;

interface Props {
  army: Imported;
  showsWorking: boolean;
}

export function UnitTable({ army: { headings, units }, showsWorking }: Props) {
  const columns = [...headings.map(labelled), "Points"];
  const rows = units.map((unit) => ({ unit, cells: [...unit.values, String(unit.points)] }));
  const isWordy = columns.map((_, at) =>
    rows.some(({ cells }) => (cells[at]?.length ?? 0) > longestFigure),
  );
  return (
    <Scroller label="Units">
      <table class="army-units">
        <thead>
          <tr>
            <th scope="col">Unit</th>
            {columns.map((heading, at) => (
              <th key={at} scope="col" data-wordy={isWordy[at]}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ unit, cells }, place) => (
            <tr key={place}>
              <th scope="row">
                <div class="army-unit">
                  <EmblemBadge emblem={unit.emblem} side={0} />
                  <div>
                    <b>{unit.name}</b> <Unenforced rules={unit.unenforced} />
                    {unit.inferred.length > 0 && (
                      <small>
                        <i>Inferred:</i> {unit.inferred.join(" ")}
                      </small>
                    )}
                    {showsWorking && <small>{unit.working}</small>}
                  </div>
                </div>
              </th>
              {cells.map((cell, at) => (
                <td key={at} data-wordy={isWordy[at]} data-heading={columns[at]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
