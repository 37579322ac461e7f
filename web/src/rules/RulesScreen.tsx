import { RuleSetPage } from "../app/RuleSetPage";
import { PrintButton } from "../print/PrintButton";
import { fetchSheet } from "../server/api";
import { RuleList } from "./RuleList";
import "./RulesScreen.css";

export function RulesScreen() {
  return (
    <RuleSetPage title="Rules">
      {(rulebook, { scenarios }) => (
        <div class="rules">
          <div class="rules-about">
            <section class="rules-credit stack">
              <h2>{rulebook.title}</h2>
              <p>{rulebook.credit}</p>
              <p class="muted">{rulebook.origins}</p>
            </section>
            <section class="stack">
              <h2 class="eyebrow">To print, on A4 or Letter</h2>
              <PrintButton key={rulebook.name} fetchSheet={() => fetchSheet(rulebook.name)}>
                Cards and reference sheet
              </PrintButton>
              {scenarios
                .filter(({ ruleSet }) => ruleSet === rulebook.name)
                .map(({ name, title }) => (
                  <PrintButton key={name} fetchSheet={() => fetchSheet(name)}>
                    Rosters: {title}
                  </PrintButton>
                ))}
            </section>
          </div>
          <RuleList key={rulebook.name} rulebook={rulebook} />
        </div>
      )}
    </RuleSetPage>
  );
}
