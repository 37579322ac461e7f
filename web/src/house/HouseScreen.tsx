import { Page } from "../app/Page";
import { go, route } from "../app/route";
import { Problem } from "../components/Problem";
import { RuleSetChoice } from "../components/RuleSetChoice";
import { textOf } from "../editor/tree";
import { NotHost } from "../home/NotHost";
import { FileList } from "../library/FileList";
import { type OpenFile, openFile } from "../library/OpenFile";
import { nameIn, pageOf } from "../library/places";
import { useOpenFile } from "../library/useOpenFile";
import type { Catalogue } from "../protocol/generated";
import { fetchCatalogue, fetchRulebook } from "../server/api";
import { isOutage } from "../server/call";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { fetchWorkshop } from "../server/workshop";
import { House } from "./House";
import { SetChoice } from "./SetChoice";
import { openLatestSet } from "./sets";

const title = "House rules";

interface Props {
  file?: OpenFile;
  ruleSet: string;
  here: string;
  shown?: string;
  /** The end of the address, which holds the roll whose odds are shown. */
  roll: string;
}

function Loaded({ file, ruleSet, roll, ...place }: Props) {
  const { value, error } = useAnswer("", () =>
    Promise.all([fetchRulebook(ruleSet), fetchWorkshop(ruleSet)]),
  );
  if (!value || !file) return <Problem error={error} />;
  const [rulebook, workshop] = value;
  return (
    <>
      <SetChoice {...{ file, ruleSet, roll }} />
      <House key={file.id} {...{ file, rulebook, workshop, ...place }} />
    </>
  );
}

/** "#/house/mine/NAME" is one set, and "#/house/RULESET" finds one. A procedure may follow. */
function placeIn(path: string[], { ruleSets }: Catalogue) {
  const [, word = ruleSets[0]?.name ?? "", ...rest] = path;
  if (word !== "mine") {
    const open = () => openLatestSet(word);
    return { here: `#/house/${word}`, shown: rest[0], ruleSet: word, open };
  }
  const ref = { kind: "house-rules", name: nameIn(rest[0] ?? "") } as const;
  return { here: pageOf(ref), shown: rest[1], open: () => openFile(ref) };
}

function Addressed({ catalogue }: { catalogue: Catalogue }) {
  const { path, query } = route.value;
  const { here, shown, open, ...asked } = placeIn(path, catalogue);
  const roll = (shown ? `/${shown}` : "") + (query.toString() && `?${query}`);
  const { file, error } = useOpenFile(here, open, roll);
  const ruleSet = file ? textOf(file.entry.value.rules) : asked.ruleSet;
  return (
    <>
      <div class="page-title">
        <h1>{title}</h1>
        <RuleSetChoice
          catalogue={catalogue}
          value={ruleSet}
          onChange={(chosen) => go(`#/house/${chosen}`)}
        />
      </div>
      <Problem error={error} />
      {error && !isOutage(error) && <FileList kind="house-rules" title="Your sets" />}
      {ruleSet && <Loaded key={ruleSet} {...{ file, ruleSet, here, shown, roll }} />}
    </>
  );
}

export function HouseScreen() {
  const { value: catalogue, error } = useAnswer("", fetchCatalogue);
  return (
    <Page title={title}>
      {hostKey.value && catalogue ? <Addressed catalogue={catalogue} /> : <h1>{title}</h1>}
      <Problem error={error} />
      {!hostKey.value && <NotHost />}
    </Page>
  );
}
