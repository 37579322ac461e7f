// The library's scenarios, on the form for a new game.

import { useState } from "preact/hooks";
import { Briefing } from "../components/Briefing";
import { joined } from "../library/facts";
import { fetchEntry, latestFirst } from "../library/library";
import { pageOf } from "../library/places";
import type { LibraryFile } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { titled } from "../text/ruleSets";
import { OptionCard } from "./OptionCard";
import { Opponents } from "./ScenarioCards";

const mostAtFirst = 6;

interface Props {
  files: LibraryFile[];
  chosen?: LibraryFile;
  onChoose: (name: string) => void;
}

/** Those changed last come first, and the rest are shown on request. */
export function OwnScenarioCards({ files, chosen, onChoose }: Props) {
  const [isWhole, setWhole] = useState(false);
  if (files.length === 0) return null;
  const shown = latestFirst(files).filter(
    (file, at) => isWhole || at < mostAtFirst || file === chosen,
  );
  return (
    <>
      <div class="option-cards">
        {shown.map((file) => (
          <OptionCard
            key={file.name}
            group="scenario"
            title={file.name}
            isChosen={file === chosen}
            onChoose={() => onChoose(file.name)}
          >
            {file.sides && <Opponents sides={file.sides} />}{" "}
            <span class="muted">
              {joined([
                file.ruleSet && titled(file.ruleSet),
                file.problem ? "your draft" : "yours",
              ])}
            </span>
          </OptionCard>
        ))}
      </div>
      {shown.length < files.length && (
        <button type="button" class="button quiet new-game-more" onClick={() => setWhole(true)}>
          Show all {files.length} of yours
        </button>
      )}
    </>
  );
}

export function OwnBriefing({ file }: { file: LibraryFile }) {
  const briefing = useAnswer(file.version, () => fetchEntry(file)).value?.entry.briefing;
  return (
    <div class="new-game-briefing stack">
      {typeof briefing === "string" && <Briefing text={briefing} />}
      <p>
        <a href={pageOf(file)}>Open it in the editor</a>
      </p>
    </div>
  );
}
