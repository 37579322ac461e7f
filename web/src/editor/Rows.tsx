import { Icon } from "../components/Icon";
import { EmblemBadge } from "../map/Badges";
import { counted, labelled } from "../text/words";
import { Action } from "./Action";
import { useBench } from "./bench";
import { Group } from "./Frame";
import { isSolid } from "./shapes";
import { entryOf, isSame, listOf, type Path, sideOf, textOf, valueAt } from "./tree";
import { typeOf } from "./usual";
import { nounAt, sortOf, titleAt } from "./words";

export function Tally({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="editor-tally">
      <span aria-hidden="true">{count}</span>
      <span class="visually-hidden">, {counted(count, "problem")}</span>
    </span>
  );
}

/** Leads to the form of a list's item or of a zone. */
export function Row({ path, title: given }: { path: Path; title?: string }) {
  const bench = useBench();
  const entry = entryOf(valueAt(bench.scenario, path));
  const [side, index] = [sideOf(path) === 1 ? 1 : 0, path.at(-1)] as const;
  const shape = bench.shapes.value.find((each) => isSame(each.path, path));
  const block =
    path.at(-2) === "units" && typeof index === "number" ? bench.blockOf(side, index, entry) : null;
  const emblem = shape && isSolid(shape) ? shape.emblem : block?.emblem;
  const title = given ?? shape?.name ?? titleAt(bench.scenario, path);
  const details = [
    entry.name ? textOf(typeOf(entry, bench.workshop.data).name) || sortOf(entry) : "",
    typeof entry.figures === "number" ? counted(entry.figures, "figure") : "",
    typeof entry.men === "number" ? counted(entry.men, "man", "men") : "",
    shape?.kind === "zone" ? counted(shape.points.length, "corner") : "",
    entry.commander === true
      ? "with the commander"
      : textOf(entry.division ?? (entry.commander || "")),
    labelled(textOf(entry.area)),
    entry.on ? `on ${textOf(entry.on)}` : "",
  ];
  const selection = bench.selection.value;
  return (
    <button
      type="button"
      class="editor-row"
      aria-current={selection !== null && isSame(selection, path)}
      data-row={JSON.stringify(path)}
      onClick={() => {
        bench.select(path);
        bench.sought.value = { path: null };
      }}
    >
      {emblem && <EmblemBadge emblem={emblem} side={side} />}
      <span>
        <b>{title}</b>{" "}
        <span class="muted">{details.filter((each) => each && each !== title).join(" · ")}</span>
      </span>
      <Tally count={bench.problemsWithin(path).length} />
      <Icon name="next" size={16} />
    </button>
  );
}

export function Rows({ path }: { path: Path }) {
  const bench = useBench();
  return (
    <Group path={path} isSection>
      <div>
        {listOf(valueAt(bench.scenario, path)).map((_, index) => (
          <Row key={index} path={[...path, index]} />
        ))}
      </div>
      <Action
        icon="plus"
        onPress={() => {
          bench.add(path);
          bench.sought.value = { path: null };
        }}
      >
        New {nounAt(path)}
      </Action>
    </Group>
  );
}
