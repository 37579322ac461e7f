import { NumberField } from "../components/NumberField";
import type { Figure } from "../components/numbers";
import type { Entry } from "../protocol/generated";
import { useBench } from "./bench";
import { Frame, Group } from "./Frame";
import { HouseSection } from "./HouseSection";
import { entryOf, figureOf, formAt, type Path, valueAt, withValue } from "./tree";
import { VictoryRules } from "./VictoryRules";

const terms = ["house", "victory"];

const withoutEmpty = (scenario: Entry, path: Path) =>
  Object.keys(entryOf(valueAt(scenario, path))).length > 0 ? scenario : withValue(scenario, path);

/** The rules' terms of victory. A scenario changes them by house rules of its own. */
export function Victory() {
  const bench = useBench();
  const { form, data } = bench.published;
  const isLimit = (key: string) => formAt(form, [key]) ?? formAt(form, ["calendar", key]);
  const published = Object.entries(entryOf(data.victory)).filter(
    ([key, value]) => typeof value === "number" && !isLimit(key),
  );
  function set(key: string, figure: Figure) {
    const next = withValue(bench.scenario, [...terms, key], figure === "" ? undefined : figure);
    bench.draft.change([terms, ["house"]].reduce(withoutEmpty, next), `victory ${key}`);
  }

  return (
    <>
      <Group path={terms} label="Victory terms" isSection>
        <VictoryRules terms={published.map(([key]) => key)} />
        <div class="editor-fields">
          {published.map(([key, usual]) => (
            <Frame
              key={key}
              path={[...terms, key]}
              measure={key.endsWith("-percent") ? "%" : undefined}
            >
              {(wiring) => (
                <NumberField
                  least={0}
                  {...wiring}
                  placeholder={String(usual)}
                  value={figureOf(valueAt(bench.scenario, [...terms, key]))}
                  onFigure={(figure) => set(key, figure)}
                />
              )}
            </Frame>
          ))}
        </div>
        <p class="editor-hint">One that you fill in becomes a house rule of this scenario.</p>
      </Group>
      <HouseSection elsewhere={published.map(([key]) => [...terms, key])} />
    </>
  );
}
