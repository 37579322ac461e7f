import type { TextFile } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { checkHouseRules } from "../server/workshop";
import { useDraft } from "./useDraft";
import { withoutKeys } from "./words";

/** A rule set's draft, with what the server makes of it. */
export function useHouseRules(ruleSet: string) {
  const { changes, setChanges, error } = useDraft(ruleSet);
  const check = useAnswer(JSON.stringify(changes), () => checkHouseRules({ ruleSet, changes }));
  const problems = check.value?.problems.map(withoutKeys) ?? [];
  const isFaulty = problems.length > 0 || check.error !== undefined;
  const hasChanges = Object.keys(changes).length > 0;
  const house: TextFile | undefined =
    hasChanges && check.value && !isFaulty
      ? { name: `${ruleSet}-house-rules.toml`, text: check.value.toml }
      : undefined;
  return { changes, setChanges, unkept: error, check, problems, isFaulty, hasChanges, house };
}
