import { readChosen } from "../library/chosen";
import { filesOn } from "../library/library";
import { PrintButton } from "../print/PrintButton";
import type { ShippedScenario, TextFile } from "../protocol/generated";
import { fetchSheet } from "../server/api";
import { fetchHouseSheet } from "../server/workshop";

interface Props {
  ruleSet: string;
  /** A name in the library, or "" for the published rules. */
  house: string;
  shipped: ShippedScenario[];
}

/** What a rule set has to print. The host has his own scenarios' rosters too. */
export function Sheets({ ruleSet, house, shipped }: Props) {
  async function sheetOf(scenario?: string | TextFile) {
    if (!house && typeof scenario !== "object") return fetchSheet(scenario ?? ruleSet);
    return fetchHouseSheet({ ruleSet, scenario, file: await readChosen("house-rules", house) });
  }
  return (
    <section class="stack">
      <h2 class="eyebrow">To print, on A4 or Letter</h2>
      <PrintButton key={ruleSet} fetchSheet={() => sheetOf()}>
        Cards and reference sheet
      </PrintButton>
      {shipped
        .filter((each) => each.ruleSet === ruleSet)
        .map(({ name, title }) => (
          <PrintButton key={name} fetchSheet={() => sheetOf(name)}>
            Rosters: {title}
          </PrintButton>
        ))}
      <OwnRosters ruleSet={ruleSet} sheetOf={sheetOf} />
    </section>
  );
}

/** They fold away, since there may be many. */
function OwnRosters(props: { ruleSet: string; sheetOf: (file?: TextFile) => Promise<Blob> }) {
  const sound = filesOn("scenarios", props.ruleSet).filter(({ problem }) => !problem);
  if (sound.length === 0) return null;
  return (
    <details class="rules-own">
      <summary>Rosters of your scenarios</summary>
      <div class="stack">
        {sound.map(({ name }) => (
          <PrintButton
            key={name}
            fetchSheet={() => readChosen("scenarios", name).then(props.sheetOf)}
          >
            Rosters: {name}
          </PrintButton>
        ))}
      </div>
    </details>
  );
}
