import { useState } from "preact/hooks";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { overlaid } from "../house/own";
import { objectionTo } from "../library/chosen";
import { filesOn, latestFirst } from "../library/library";
import { Objected } from "../library/Objected";
import { readFile } from "../library/OpenFile";
import { isSame } from "../protocol/entries";
import type { Entry, LibraryFile } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { checkHouseRules } from "../server/workshop";
import { Action } from "./Action";
import { useBench } from "./bench";
import { entryOf, textOf, withValue } from "./tree";

const changesIn = async (set: LibraryFile, ruleSet: string) =>
  (await checkHouseRules({ ruleSet, file: await readFile(set) })).changes;

function TakeIn({ set, ruleSet }: { set: LibraryFile; ruleSet: string }) {
  const bench = useBench();
  const { attempt, isBusy, error } = useAttempt();
  const known = useAnswer(set.version, () => changesIn(set, ruleSet));
  const over = (changes: Entry) =>
    overlaid(entryOf(bench.scenario.house), changes, bench.published);
  const take = () =>
    attempt(async () => {
      const house = over(await changesIn(set, ruleSet));
      bench.draft.change(withValue(bench.scenario, ["house"], house));
    });
  if (known.value && isSame(over(known.value), entryOf(bench.scenario.house)))
    return <p class="editor-hint">The scenario has all that “{set.name}” changes.</p>;
  return (
    <>
      <Action icon="plus" isDisabled={isBusy} onPress={take}>
        Take in my house rules
      </Action>
      <Problem error={error} />
    </>
  );
}

/** Copies any of the library's house rules into the scenario. */
export function TakeInHouse() {
  const ruleSet = textOf(useBench().scenario.rules);
  const [wanted, setWanted] = useState("");
  const sets = filesOn("house-rules", ruleSet);
  const set = sets.find(({ name }) => name === wanted) ?? latestFirst(sets)[0];
  if (!set) return null;
  const objection = objectionTo("house-rules", set.name, ruleSet);
  return (
    <>
      <label class="editor-field wide">
        <span>My house rules</span>
        <select
          class="field"
          value={set.name}
          onChange={(event) => setWanted(event.currentTarget.value)}
        >
          {sets.map(({ name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {objection ? (
        <Objected objection={objection} />
      ) : (
        <TakeIn key={set.name} set={set} ruleSet={ruleSet} />
      )}
    </>
  );
}
