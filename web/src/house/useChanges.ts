import { useRef } from "preact/hooks";
import type { OpenFile } from "../library/OpenFile";
import type { Entry, TextFile } from "../protocol/generated";
import { fileNameOf } from "../server/files";
import { useAnswer } from "../server/useAnswer";
import { checkHouseRules } from "../server/workshop";
import { withoutKeys } from "./words";

/** What a file of house rules changes, with what the server makes of that. */
export function useChanges(file: OpenFile, ruleSet: string) {
  const entry = file.entry.value;
  const { rules: _rules, ...written } = entry;
  const check = useAnswer(JSON.stringify(written), () =>
    checkHouseRules({ ruleSet, changes: written }),
  );

  // A file that was written by hand may repeat published values, or spell its keys in other ways.
  const madeHere = useRef<Entry | null>(null);
  const isRead = entry !== madeHere.current && !check.isPending;
  const changes = (isRead && check.value?.changes) || written;
  function setChanges(next: Entry): void {
    madeHere.current = { ...next, rules: ruleSet };
    file.change(madeHere.current);
  }

  const problems = check.value?.problems.map(withoutKeys) ?? [];
  const isFaulty = problems.length > 0 || check.error !== undefined;
  const house: TextFile | undefined =
    Object.keys(changes).length > 0 && check.value && !isFaulty
      ? { name: fileNameOf(file.name.value, "toml"), text: check.value.toml }
      : undefined;
  return { changes, setChanges, check, problems, isFaulty, house };
}
