import { RuleSetPage } from "../app/RuleSetPage";
import { RuleList } from "./RuleList";
import { Sheets } from "./Sheets";
import "./RulesScreen.css";

export function RulesScreen() {
  return (
    <RuleSetPage title="Rules">
      {({ rulebook, house }, { scenarios }) => (
        <div class="rules">
          <div class="rules-about">
            <section class="rules-credit stack">
              <h2>{rulebook.title}</h2>
              <p>{rulebook.credit}</p>
              <p class="muted">{rulebook.origins}</p>
            </section>
            <Sheets ruleSet={rulebook.name} house={house?.name ?? ""} shipped={scenarios} />
          </div>
          <RuleList key={rulebook.name} rulebook={rulebook} house={house} />
        </div>
      )}
    </RuleSetPage>
  );
}
