import { Scroller } from "../components/Scroller";
import type { ReferenceTable } from "../protocol/generated";

function Fold({ table, isOpen }: { table: ReferenceTable; isOpen: boolean }) {
  const { name, key } = table;
  return (
    <details open={isOpen}>
      <summary>{name}</summary>
      {key && <p class="muted">{key}</p>}
      <Scroller label={name}>
        <table>
          <thead>
            <tr>
              {table.headings.map((heading, at) =>
                heading ? (
                  <th key={at} scope="col">
                    {heading}
                  </th>
                ) : (
                  <td key={at} />
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {table.rows.map(([head, ...cells], row) => (
              <tr key={row}>
                <th scope="row">{head}</th>
                {cells.map((cell, at) => (
                  <td key={at}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </details>
  );
}

/** The tables of the printed sheet. A search opens those that it finds, and hides the rest. */
export function Tables({ tables, sought }: { tables: ReferenceTable[]; sought: string[] }) {
  const found = tables.filter(({ title, headings, rows }) => {
    const text = [title, ...headings, ...rows.flat()].join(" ").toLowerCase();
    return sought.every((word) => text.includes(word));
  });
  if (found.length === 0) return null;
  return (
    <section class="panel rules-tables" aria-label="Tables">
      <h2 class="eyebrow">Tables</h2>
      {found.map((table) => (
        <Fold key={table.title} table={table} isOpen={sought.length > 0} />
      ))}
    </section>
  );
}
