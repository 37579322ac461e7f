import { RuleSetPage } from "../app/RuleSetPage";
import { Icon } from "../components/Icon";
import { sheetAddress } from "../server/api";
import { RuleList } from "./RuleList";
import "./RulesScreen.css";

function PrintLink({ name, text }: { name: string; text: string }) {
  return (
    <a class="button" href={sheetAddress(name)} target="_blank" rel="noopener">
      <Icon name="print" /> {text}
    </a>
  );
}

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
              <PrintLink name={rulebook.name} text="Cards and reference sheet" />
              {scenarios
                .filter(({ ruleSet }) => ruleSet === rulebook.name)
                .map(({ name, title }) => (
                  <PrintLink key={name} name={name} text={`Rosters: ${title}`} />
                ))}
            </section>
          </div>
          <RuleList key={rulebook.name} rulebook={rulebook} />
        </div>
      )}
    </RuleSetPage>
  );
}
