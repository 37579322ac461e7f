import { useBench } from "./bench";
import { namesIn } from "./names";
import { entriesOf, isSameName, type Path, textOf, valueAt } from "./tree";
import { titleAt } from "./words";

/** Ticks the side's units that are in this division. One that leaves joins the first other. */
export function Members({ path }: { path: Path }) {
  const bench = useBench();
  const { scenario } = bench;
  const name = textOf(valueAt(scenario, [...path, "name"]));
  const other = namesIn(scenario, path.slice(0, -1)).find((each) => each && each !== name);
  const units = [...path.slice(0, 2), "units"];
  if (!name) return null;
  return (
    <fieldset class="editor-field section">
      <legend>Its units</legend>
      <div class="editor-ticks single">
        {entriesOf(valueAt(scenario, units)).map(({ division }, index) => {
          const isOwn = isSameName(division, name);
          return (
            <label key={index}>
              <input
                type="checkbox"
                checked={isOwn}
                disabled={isOwn && other === undefined}
                onChange={() => bench.set([...units, index, "division"], isOwn ? other : name)}
              />
              {titleAt(scenario, [...units, index])}
              {!isOwn && <span class="muted">{textOf(division)}</span>}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
