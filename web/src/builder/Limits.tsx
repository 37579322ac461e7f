import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { NumberField } from "../components/NumberField";
import { figureOf, valueAt } from "../editor/tree";
import { isWithin } from "../protocol/entries";
import type { Problem } from "../protocol/generated";
import { useBuilder } from "./Editing";
import { limitsIn, removingLimit, setting } from "./edits";
import { LimitDialog } from "./LimitDialog";
import { LimitList } from "./LimitList";
import { Faults } from "./lines";

const pointsPath = ["list", "points"];

export const isOfLimits = ({ path }: Problem) =>
  isWithin(path, pointsPath) || isWithin(path, ["list", "limits"]);

export function Limits({ house }: { house: string }) {
  const { editing, checked, check, army } = useBuilder();
  const [isAdding, setAdding] = useState(false);
  const remove = (index: number) =>
    editing.apply("removing a limit", removingLimit(limitsIn(checked.asked)[index]));
  return (
    <>
      <div class="builder-fields">
        {/* biome-ignore lint/a11y/noLabelWithoutControl: NumberField is one */}
        <label class="builder-field">
          <span class="eyebrow">Points limit</span>
          <NumberField
            isWhole
            least={0}
            placeholder="None"
            value={figureOf(valueAt(army, pointsPath))}
            onFigure={(figure) =>
              editing.apply(
                "the change to the points limit",
                setting(pointsPath, figure === "" ? undefined : figure),
                true,
              )
            }
          />
        </label>
        <button type="button" class="button" onClick={() => setAdding(true)}>
          <Icon name="plus" /> Add a limit
        </button>
      </div>
      {check.problems.filter(isOfLimits).map((problem, at) => {
        const index = problem.path[2];
        const text = problem.text.replace(/^list\.points:/, "points limit:");
        return (
          <div key={at} class="row">
            <Faults problems={[{ ...problem, text }]} />
            {typeof index === "number" && (
              <button type="button" class="button" onClick={() => remove(index)}>
                <Icon name="bin" /> Remove that limit
              </button>
            )}
          </div>
        );
      })}
      <LimitList limits={check.limits} onRemove={remove} />
      {isAdding && <LimitDialog house={house} onClose={() => setAdding(false)} />}
    </>
  );
}
