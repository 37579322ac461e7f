import { useMemo, useState } from "preact/hooks";
import { DeadEnd } from "../app/DeadEnd";
import { route } from "../app/route";
import { Choice } from "../components/Choice";
import { useChances } from "../lab/useChances";
import type { Replay, Table } from "../protocol/generated";
import { fetchReplay } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import logo from "../style/knucklebone.svg";
import { sentence } from "../text/words";
import { Film } from "./film";
import { Playback } from "./Playback";
import { Report } from "./Report";
import "../components/GameBar.css";
import "../play/PlayScreen.css";
import "./ReplayScreen.css";

const pages = [
  { value: "report", text: "Report" },
  { value: "replay", text: "Replay" },
];

export function ReplayScreen({ table, token }: { table: Table; token: string }) {
  const { value: replay, error } = useAnswer(token, (signal) => fetchReplay(token, signal));
  if (error) return <DeadEnd title="The replay will not open">{sentence(error.message)}</DeadEnd>;
  if (replay) return <Review table={table} token={token} replay={replay} />;
  return (
    <main class="opening" aria-busy="true">
      Going over the battle…
    </main>
  );
}

function Review({ table, token, replay }: { table: Table; token: string; replay: Replay }) {
  const film = useMemo(() => new Film(replay.steps), [replay]);
  const end = useMemo(() => film.frame(film.last), [film]);
  // Kept here, so that the graph outlasts a look at the replay.
  const chances = useChances(token);
  const [page, setPage] = useState(route.value.query.get("page") ?? "report");
  return (
    <div class="play replay">
      <header class="game-bar">
        <a class="game-bar-home" href="#/">
          <img src={logo} alt="Astragal: home" width="32" height="32" />
        </a>
        <div class="game-bar-words">
          <h1>{table.title}</h1>
        </div>
        <Choice label="Page" options={pages} value={page} onChange={setPage} />
        <a class="button quiet" href={`#/game/${token}`}>
          {end.step.progress.over ? "Game" : "Play on"}
        </a>
      </header>
      {page === "report" ? (
        <Report table={table} token={token} replay={replay} end={end} chances={chances} />
      ) : (
        <Playback table={table} film={film} />
      )}
    </div>
  );
}
