import { SideMark } from "../components/SideMark";
import { capitalised } from "../text/words";
import { Action } from "./Action";
import { useBench } from "./bench";
import { isBesieger } from "./idle";
import { formAt, listOf, type Path, valueAt } from "./tree";
import { titleAt } from "./words";

/** Buttons that put something new on the map. */
export function Palette() {
  const bench = useBench();
  const { scenario } = bench;
  const { form, works } = bench.workshop;

  const adder = (noun: string, path: Path, owner = "", kind?: string) =>
    formAt(form, path) && (
      <Action
        key={noun}
        icon="plus"
        label={`Add ${noun}${owner}`}
        repeats
        onPress={() => bench.add(path, kind)}
      >
        {capitalised(noun)}
      </Action>
    );
  return (
    <div class="editor-palette">
      <div>
        {adder("area", ["table", "areas"])}
        {adder("road", ["table", "roads"])}
      </div>
      {([0, 1] as const).slice(0, listOf(scenario.sides).length).map((side) => {
        const own = (key: string) => ["sides", side, key];
        const owner = ` for ${titleAt(scenario, ["sides", side])}`;
        return (
          <div key={side} class={`of-side-${side}`}>
            <SideMark side={side} />
            {adder("unit", own("units"), owner)}
            {adder("division", own("divisions"), owner)}
            {["wall", "tower"].map((look) => {
              const kind = works.find(({ emblem }) => emblem === look)?.name;
              return kind && !isBesieger(scenario, side) && adder(look, own("works"), owner, kind);
            })}
            {valueAt(scenario, own("zone")) === undefined && adder("zone", own("zone"), owner)}
          </div>
        );
      })}
    </div>
  );
}
