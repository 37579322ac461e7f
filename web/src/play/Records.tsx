import type { ComponentChild, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Armies } from "./Armies";

const pages = [
  { value: "log", text: "Log" },
  { value: "armies", text: "Armies" },
];

type Props = ComponentProps<typeof Armies> & { log: ComponentChild };

/** The log and the rosters, which take turns in one place. */
export function Records({ log, ...armies }: Props) {
  const [page, setPage] = useState("log");
  return (
    <section class="play-records" aria-label="Records" data-scrolls>
      <Choice label="Show" options={pages} value={page} onChange={setPage} />
      {page === "log" ? log : <Armies {...armies} />}
    </section>
  );
}
