import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Log } from "../components/Log";
import { isNight, Notes } from "../components/Notes";
import { Standings } from "../components/Standings";
import { Battlefield } from "../map/Battlefield";
import { cameraFor } from "../map/camera";
import { isPlaced } from "../map/geometry";
import { Blows, stageOf, Tolls, Trails } from "../map/Happenings";
import { Armies } from "../play/Armies";
import { Records } from "../play/Records";
import { UnitCard } from "../play/UnitCard";
import type { Handle, Table } from "../protocol/generated";
import type { Film, Frame } from "./film";
import { Transport } from "./Transport";

interface Props {
  table: Table;
  film: Film;
}

/** The battle again, a step at a time. */
export function Playback({ table, film }: Props) {
  const place = film.place.value;
  const frame = useMemo(() => film.frame(place), [film, place]);
  const [picked, pick] = useState<Handle | null>(null);
  const unit = frame.after.get(picked ?? "");
  const units = [...frame.after.values()];
  // A real table leaves no positions, so its rosters stand in for the map, unless it has a plan.
  const hasMap = table.mode !== "umpire" || units.some(isPlaced);
  const log = <Log entries={frame.log} ledger={table.ledger} table={table} />;
  return (
    <main class="play-table">
      <div class="play-field">
        <Standings table={table} standing={frame.step.standing} />
        <Notes table={table} notes={frame.notes} progress={frame.step.progress} />
        {hasMap ? (
          <Field table={table} frame={frame} picked={picked} onPick={pick} />
        ) : (
          <Armies
            table={table}
            units={units}
            selected={picked ? [picked] : []}
            onPick={({ handle }) => pick(handle)}
          />
        )}
        <Transport table={table} film={film} step={frame.step} />
      </div>
      <div class="play-side">
        {unit && <UnitCard unit={unit} ledger={table.ledger} />}
        {hasMap ? (
          <Records
            table={table}
            log={log}
            units={units}
            selected={picked ? [picked] : []}
            onPick={({ handle }) => pick(handle)}
          />
        ) : (
          <div class="play-records" data-scrolls>
            {log}
          </div>
        )}
      </div>
    </main>
  );
}

interface FieldProps {
  table: Table;
  frame: Frame;
  picked: Handle | null;
  onPick: (handle: Handle | null) => void;
}

function Field({ table, frame, picked, onPick }: FieldProps) {
  const camera = useMemo(() => cameraFor(table), [table]);
  const units = useMemo(() => [...frame.after.values()].filter(isPlaced), [frame]);
  useLayoutEffect(() => {
    // The first step has every unit, and the map has just made its own choice of view.
    if (frame.before.size > 0) camera.reveal(stageOf(frame.step, frame.after));
  }, [frame]);
  return (
    <Battlefield
      table={table}
      camera={camera}
      units={units}
      selected={picked ? [picked] : []}
      marks={frame.marks}
      isNight={isNight(table, frame.step.progress)}
      isDeploying={frame.step.progress.turn === 0}
      gestures={{ tap: ({ unit }) => onPick(unit?.handle ?? null) }}
      under={table.isMeasured && <Trails scene={frame} />}
      over={table.isMeasured ? <Blows scene={frame} /> : <Tolls scene={frame} />}
    />
  );
}
