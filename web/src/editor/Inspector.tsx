import { Action } from "./Action";
import { useBench } from "./bench";
import { Fields } from "./Fields";
import { Faults, markOf } from "./Frame";
import { Members } from "./Members";
import { turned } from "./moves";
import { formAt, isSame, type Path, partOf, valueAt, withKeys } from "./tree";
import { ValueField } from "./ValueField";
import { titleAt } from "./words";

/** The form of the one thing that is selected. */
export function Inspector({ path }: { path: Path }) {
  const bench = useBench();
  const { scenario } = bench;
  const form = formAt(bench.workshop.form, path);
  const shape = bench.shape.value;
  const isItem = form?.kind === "list";
  const [from, to] = ["from", "to"].map((key) => valueAt(scenario, [...path, key]));
  if (!form) return null;

  const leave = (focus: Path) => {
    bench.select(null);
    bench.sought.value = { path: focus };
  };
  return (
    <section class="editor-inspector" aria-label="Selection" data-path={markOf(path)}>
      <div class="editor-inspector-head">
        <Action icon="back" label="Back to the list" onPress={() => leave(path)} />
        <h2 tabindex={-1}>{shape?.name ?? titleAt(scenario, path)}</h2>
      </div>
      {isItem && <Faults problems={bench.problems.filter((each) => isSame(each.path, path))} />}
      <div class="editor-actions">
        {shape && (
          <>
            <Action
              icon="left"
              label="Turn left"
              repeats
              onPress={() => bench.draft.change(turned(scenario, shape, -15))}
            />
            <Action
              icon="right"
              label="Turn right"
              repeats
              onPress={() => bench.draft.change(turned(scenario, shape, 15))}
            />
          </>
        )}
        {partOf(form, "from") && from && to && (
          <Action
            icon="flip"
            label="Flip it, to face the other way"
            onPress={() => bench.draft.change(withKeys(scenario, path, { from: to, to: from }))}
          >
            Flip
          </Action>
        )}
        {isItem && (
          <Action icon="copy" onPress={() => bench.copy(path)}>
            Copy
          </Action>
        )}
        <Action
          icon="bin"
          onPress={() => {
            bench.remove(path);
            leave(isItem ? path.slice(0, -1) : path);
          }}
        >
          Remove
        </Action>
      </div>
      {isItem ? <Fields form={form} path={path} /> : <ValueField form={form} path={path} />}
      {path.at(-2) === "divisions" && <Members path={path} />}
    </section>
  );
}
