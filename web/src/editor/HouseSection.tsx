import { without } from "../house/changes";
import { described } from "../house/words";
import type { Entry } from "../protocol/generated";
import { Action } from "./Action";
import { useBench } from "./bench";
import { Faults, Group, markOf } from "./Frame";
import { TakeInHouse } from "./TakeInHouse";
import { entryOf, isSame, type Path, textOf, withValue } from "./tree";

/** The scenario's own house rules, less those at the paths that have fields elsewhere. */
export function HouseSection({ elsewhere }: { elsewhere: Path[] }) {
  const bench = useBench();
  const { scenario, published } = bench;
  const ruleSet = textOf(scenario.rules);
  const house = entryOf(scenario.house);
  const changes = described(house, published).filter(
    ({ keys }) => !elsewhere.some((path) => isSame(path, ["house", ...keys])),
  );
  const set = (next: Entry) =>
    bench.draft.change(
      withValue(scenario, ["house"], Object.keys(next).length > 0 ? next : undefined),
    );
  return (
    <Group path={["house"]} isSection>
      {changes.map(({ keys, title, value, remark, isOwn }) => (
        <div key={keys.join(".")} class="editor-field" data-path={markOf(["house", ...keys])}>
          <div class="editor-stray">
            <span>
              {title}: <b>{value}</b> <span class="muted">{remark}</span>
            </span>
            <Action
              icon="bin"
              label={`Remove ${isOwn ? value : title}`}
              onPress={() => set(without(house, keys))}
            />
          </div>
          <Faults problems={bench.problemsWithin(["house", ...keys])} />
        </div>
      ))}
      <TakeInHouse />
      <p class="editor-hint">
        Special rules and types are written on the{" "}
        <a href={`#/house/${ruleSet}`}>House rules page</a>. Once they are taken in, its units can
        have them, and its file carries them.
      </p>
    </Group>
  );
}
