import { Scroller } from "../components/Scroller";
import { Unenforced } from "../components/Unenforced";
import { isSameName } from "../editor/tree";
import { EmblemBadge } from "../map/Badges";
import type { Imported, OptionSummary } from "../protocol/generated";
import { counted, labelled } from "../text/words";
import "./UnitTable.css";

/** Longer values are words, such as a list of rules, and may wrap. */
const longestFigure = 7;

/** A catalogue may give every unit twenty options, which would bury its values. */
const mostShown = 4;

function Remark({ label, items, joint }: { label: string; items: string[]; joint: string }) {
  if (items.length === 0) return null;
  const shown = items.length > mostShown ? items.slice(0, mostShown / 2) : items;
  const folded = items.slice(shown.length);
  return (
    <div class="army-remark">
      <i>{label}:</i> {shown.join(joint)}
      {folded.length > 0 && (
        <details>
          <summary>{folded.length} more</summary>
          {folded.join(joint)}
        </details>
      )}
    </div>
  );
}

function Options({ label, options }: { label: string; options: OptionSummary[] }) {
  const described = options.map(({ name, points, changes }) => {
    const facts = [
      points !== null && `${points < 0 ? "−" : "+"}${counted(Math.abs(points), "point")}`,
      !isSameName(changes ?? "", name) && changes,
    ].filter(Boolean);
    return facts.length > 0 ? `${name} (${facts.join(": ")})` : name;
  });
  return <Remark label={label} items={described} joint="; " />;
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
                    <Remark label="Inferred" items={unit.inferred} joint=" " />
                    {showsWorking && <div class="army-remark">{unit.working}</div>}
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
