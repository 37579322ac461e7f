import { Scroller } from "../components/Scroller";
import { Unenforced } from "../components/Unenforced";
import { EmblemBadge } from "../map/Badges";
import type { Imported, OptionSummary } from "../protocol/generated";
import { counted, labelled } from "../text/words";
import "./UnitTable.css";

/** Longer values are words, such as a list of rules, and may wrap. */
const longestFigure = 7;

function Options({ label, options }: { label: string; options: OptionSummary[] }) {
  if (options.length === 0) return null;
  const described = options.map(({ name, points, changes }) => {
    const facts = [
      points !== null && `${points < 0 ? "−" : "+"}${counted(Math.abs(points), "point")}`,
      changes,
    ].filter(Boolean);
    return facts.length > 0 ? `${name} (${facts.join(": ")})` : name;
  });
  return (
    <small>
      <i>{label}:</i> {described.join("; ")}
    </small>
  );
}

/** How units are taken out of a list before it is kept. They go by their places. */
export interface Trimming {
  isOut: boolean[];
  toggle: (place: number) => void;
}

interface Props {
  army: Imported;
  showsWorking: boolean;
  showsOffers: boolean;
  trimming?: Trimming;
}

export function UnitTable({
  army: { name, headings, units },
  showsWorking,
  showsOffers,
  trimming,
}: Props) {
  const columns = [...headings.map(labelled), "Points"];
  const rows = units.map((unit) => ({ unit, cells: [...unit.values, String(unit.points)] }));
  const isWordy = columns.map((_, at) =>
    rows.some(({ cells }) => (cells[at]?.length ?? 0) > longestFigure),
  );
  return (
    <Scroller label={`Units of ${name}`}>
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
            <tr key={place} data-out={trimming?.isOut[place]}>
              <th scope="row">
                <div class="army-unit">
                  {trimming && (
                    <label class="army-tick">
                      <input
                        type="checkbox"
                        aria-label={`Keep ${unit.name}`}
                        checked={!trimming.isOut[place]}
                        onChange={() => trimming.toggle(place)}
                      />
                    </label>
                  )}
                  <EmblemBadge emblem={unit.emblem} side={0} />
                  <div>
                    <b>{unit.name}</b> <Unenforced rules={unit.unenforced} />
                    <Options label="Taken" options={unit.options.filter(({ taken }) => taken)} />
                    {showsOffers && (
                      <Options
                        label="Options"
                        options={unit.options.filter(({ taken }) => !taken)}
                      />
                    )}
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
