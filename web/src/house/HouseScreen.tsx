import { useRef } from "preact/hooks";
import { RuleSetPage } from "../app/RuleSetPage";
import { route } from "../app/route";
import { Problem } from "../components/Problem";
import { NotHost } from "../home/NotHost";
import type { Rulebook } from "../protocol/generated";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { fetchWorkshop } from "../server/workshop";
import { BeforeAndAfter } from "./BeforeAndAfter";
import { ChangeList } from "./ChangeList";
import { HouseActions } from "./HouseActions";
import { Numbers } from "./Numbers";
import { useHouseRules } from "./useHouseRules";
import "./house.css";

function House({ rulebook }: { rulebook: Rulebook }) {
  const { name: ruleSet, procedures } = rulebook;
  const { value: workshop, error } = useAnswer("", () => fetchWorkshop(ruleSet));
  const { changes, setChanges, unkept, check, problems, isFaulty, hasChanges, house } =
    useHouseRules(ruleSet);
  const effects = useRef<HTMLDivElement>(null);
  if (!workshop) return <Problem error={error} />;

  const procedure = procedures.find(({ name }) => name === route.value.path[2]) ?? procedures[0];
  const rules = rulebook.rules.map(
    (rule) => check.value?.rules.find(({ id }) => id === rule.id) ?? rule,
  );
  return (
    <>
      <HouseActions
        ruleSet={ruleSet}
        hasChanges={hasChanges}
        house={check.isPending ? undefined : house}
        onChange={setChanges}
      />
      <Problem error={unkept ?? check.error} />
      <div class="house">
        <Numbers
          workshop={workshop}
          ledger={{ ...rulebook, rules }}
          changes={changes}
          problems={problems}
          onChange={setChanges}
          onShowEffects={() => effects.current?.scrollIntoView()}
        />
        <div ref={effects} class="stack">
          <ChangeList
            data={workshop.data}
            changes={changes}
            check={check.value}
            onChange={setChanges}
          />
          {procedure && (
            <BeforeAndAfter
              rulebook={rulebook}
              procedure={procedure}
              house={house}
              isFaulty={isFaulty}
            />
          )}
        </div>
      </div>
    </>
  );
}

export function HouseScreen() {
  return (
    <RuleSetPage title="House rules">
      {(rulebook) =>
        hostKey.value ? <House key={rulebook.name} rulebook={rulebook} /> : <NotHost />
      }
    </RuleSetPage>
  );
}
