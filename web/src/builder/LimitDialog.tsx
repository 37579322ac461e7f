import { useMemo, useState } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Dialog } from "../components/Dialog";
import { figureIn } from "../components/numbers";
import { Problem } from "../components/Problem";
import { isWithin } from "../protocol/entries";
import {
  type Entry,
  everyLimitGroup,
  type Problem as Fault,
  type LimitGroup,
} from "../protocol/generated";
import { capitalised } from "../text/words";
import { useBuilder } from "./Editing";
import { addingLimit, limitsIn } from "./edits";
import { LimitList } from "./LimitList";
import { Faults } from "./lines";
import { useCheck } from "./useCheck";

const groupNames: Record<LimitGroup, string> = {
  kind: "Kinds of unit",
  entry: "In the list",
  type: "Troop types",
  option: "With an option",
  rule: "With a special rule",
};

/** The engine speaks of a file's keys, and asks for quotes that this form puts in by itself. */
const inPlainWords = (problem: Fault): Fault => ({
  ...problem,
  text: problem.text
    .replace(/^limits\.\w+: /, "")
    .replace(" in quotes", "")
    .replace(/"/g, ""),
});

interface WordProps {
  label: string;
  value: string;
  onChange: (word: string) => void;
}

function WordField({ label, value, onChange }: WordProps) {
  const { limitWords } = useBuilder().check;
  const groups = everyLimitGroup.filter((group) => limitWords.some((it) => it.group === group));
  return (
    <label class="builder-field">
      <span class="eyebrow">{label}</span>
      <select class="field" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {groups.map((group) => (
          <optgroup key={group} label={groupNames[group]}>
            {limitWords
              .filter((each) => each.group === group)
              .map(({ word, text }) => (
                <option key={word} value={word}>
                  {capitalised(text)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

/** Makes a limit, and shows it in the engine's words before it is added. */
export function LimitDialog({ house, onClose }: { house: string; onClose: () => void }) {
  const { editing, check, army } = useBuilder();
  // The first word stands for all units.
  const [all = "", first = all] = check.limitWords.map(({ word }) => word);
  const [count, setCount] = useState(first);
  const [isReversed, setReversed] = useState(false);
  const [bound, setBound] = useState<"most" | "least">("most");
  const [amount, setAmount] = useState("25%");
  const [of, setOf] = useState(all);
  const [by, setBy] = useState<"units" | "points">("units");
  const [isPerDivision, setPerDivision] = useState(false);

  const figure = figureIn(amount, true);
  const isShare = typeof figure === "string";
  const limit: Entry = {
    count: isReversed && count !== all ? `not-${count}` : count,
    [bound]: isShare ? figure.trim() : figure,
    ...(isShare && of !== all && { of }),
    ...(by === "points" && { by }),
    ...(isPerDivision && { per: "division" }),
  };
  const index = limitsIn(army).length;
  const tried = useMemo(() => addingLimit(limit)(army), [army, JSON.stringify(limit)]);
  const { checked, error, isCurrent } = useCheck(tried, house);
  const problems =
    checked?.check.problems.filter(({ path }) => isWithin(path, ["list", "limits", index])) ?? [];
  const worded = checked?.check.limits.filter((each) => each.index === index) ?? [];

  return (
    <Dialog title="Add a limit" class="builder-dialog" onClose={onClose}>
      <WordField label="What is limited" value={count} onChange={setCount} />
      {count !== all && (
        <label class="builder-tick">
          <input type="checkbox" checked={isReversed} onChange={() => setReversed(!isReversed)} />
          All units but these
        </label>
      )}
      <Choice
        label="Bound"
        value={bound}
        onChange={setBound}
        options={[
          { value: "most", text: "At most" },
          { value: "least", text: "At least" },
        ]}
      />
      <label class="builder-field">
        <span class="eyebrow">How many: such as 4, 1/3 or 25%</span>
        <input
          class="field"
          autocomplete="off"
          value={amount}
          onInput={(event) => setAmount(event.currentTarget.value)}
        />
      </label>
      {isShare && <WordField label="As a share of" value={of} onChange={setOf} />}
      <Choice
        label="Counted"
        value={by}
        onChange={setBy}
        options={[
          { value: "units", text: "By units" },
          { value: "points", text: "By points" },
        ]}
      />
      {check.hasDivisions && (
        <label class="builder-tick">
          <input
            type="checkbox"
            checked={isPerDivision}
            onChange={() => setPerDivision(!isPerDivision)}
          />
          In each division
        </label>
      )}
      <div class="stack" role="status">
        {worded.length > 0 && <LimitList limits={worded} />}
        <Faults problems={problems.map(inPlainWords)} />
      </div>
      <Problem error={error} />
      <button
        type="button"
        class="button primary"
        disabled={isCurrent && problems.length > 0}
        onClick={() => {
          editing.apply("adding a limit", addingLimit(limit));
          onClose();
        }}
      >
        Add this limit
      </button>
    </Dialog>
  );
}
