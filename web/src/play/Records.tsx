import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Log } from "../components/Log";
import type { LogEntry } from "../protocol/table";
import { Armies } from "./Armies";

const pages = [
  { value: "log", text: "Log" },
  { value: "armies", text: "Armies" },
];

type Props = ComponentProps<typeof Armies> & { log: readonly LogEntry[] };

/** The log and the rosters, which take turns in one place. */
export function Records({ log, ...armies }: Props) {
  const [page, setPage] = useState("log");
  return (
    <section class="play-records" aria-label="Records" data-scrolls>
      <Choice label="Show" options={pages} value={page} onChange={setPage} />
      {page === "log" ? (
        <Log entries={log} ledger={armies.table.ledger} table={armies.table} />
      ) : (
        <Armies {...armies} />
      )}
    </section>
  );
}
