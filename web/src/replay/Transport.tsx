import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../map/keys";
import { Tool } from "../map/Tools";
import { momentOf, resultOf } from "../play/words";
import type { Step, Table } from "../protocol/generated";
import type { Film } from "./film";

const stepMs = 650;

/** The controls of a replay. */
export function Transport({ table, film, step }: { table: Table; film: Film; step: Step }) {
  const place = film.place.value;
  const [isPlaying, setPlaying] = useState(false);
  const controls = useRef<HTMLDivElement>(null);
  // The arrows would otherwise stay with the radio button that opened the replay, and close it.
  useLayoutEffect(() => controls.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (!isPlaying) return;
    if (place === film.last) return setPlaying(false);
    const timer = setTimeout(() => film.stepBy(1), stepMs);
    return () => clearTimeout(timer);
  }, [isPlaying, place]);

  function playOrPause() {
    if (!isPlaying && place === film.last) film.seek(0);
    setPlaying(!isPlaying);
  }
  useKeys(document, ({ key, shiftKey }) => {
    const direction = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : null;
    if (direction && shiftKey) film.turnBy(direction);
    else if (direction) film.stepBy(direction);
    else if (key === "Home" || key === "End") film.seek(key === "Home" ? 0 : film.last);
    else if (key === " ") playOrPause();
    else return false;
    return true;
  });

  const { progress } = step;
  const isOneSides = progress.turn > 0 && !table.isSimultaneous;
  const whose = isOneSides ? `: ${table.sides[progress.acting]}` : "";
  const moment = progress.over ? resultOf(table, progress) : momentOf(progress) + whose;
  return (
    <div ref={controls} class="replay-transport" tabIndex={-1}>
      <div class="replay-buttons">
        <Tool label="Back a turn" icon="M5 4v12M15 4l-7 6 7 6Z" onPress={() => film.turnBy(-1)} />
        <Tool label="Back a step" icon="M13 4l-6 6 6 6" onPress={() => film.stepBy(-1)} />
        <Tool
          label={isPlaying ? "Pause" : "Play"}
          icon={isPlaying ? "M7 4v12M13 4v12" : "M6 3.5v13L17 10Z"}
          onPress={playOrPause}
        />
        <Tool label="On a step" icon="M7 4l6 6-6 6" onPress={() => film.stepBy(1)} />
        <Tool label="On a turn" icon="M15 4v12M5 4l7 6-7 6Z" onPress={() => film.turnBy(1)} />
      </div>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${place} of ${film.last}: ${moment}`}
        min={0}
        max={film.last}
        value={place}
        onInput={(event) => film.seek(event.currentTarget.valueAsNumber)}
      />
      <p class="replay-moment">
        <b>{moment}</b>
        <small class="muted">
          Step {place} of {film.last}
        </small>
      </p>
    </div>
  );
}
