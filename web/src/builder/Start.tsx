import { useState } from "preact/hooks";
import { accepted } from "../armies/lists";
import { Preview } from "../armies/Preview";
import { closePreview, previewLists, previews } from "../armies/previews";
import { lastRuleSet, usualRuleSet } from "../armies/ruleSet";
import { Problem } from "../components/Problem";
import { RuleSetChoice } from "../components/RuleSetChoice";
import { FileButton } from "../home/FileButton";
import { useDropOfMany } from "../home/useDrop";
import { HousePicker } from "../library/HousePicker";
import type { Catalogue, Entry, Imported, ShippedList } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { fetchArmyLists } from "../server/workshop";
import { counted } from "../text/words";
import { emptied, withItsList } from "./start";
import "./builder.css";

type Begin = (army: Entry) => void;

function ShippedCard({ list, begin }: { list: ShippedList; begin: Begin }) {
  return (
    <section class="panel stack" aria-label={list.name}>
      <h3>{list.name}</h3>
      <p class="muted">{list.about}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => begin(emptied(list.army))}>
          Start empty
        </button>
        <button type="button" class="button" onClick={() => begin(list.army)}>
          Sample of {counted(list.points, "point")}
        </button>
      </div>
    </section>
  );
}

function ListButtons(props: { list: Imported; isPending: boolean; begin: Begin }) {
  const { list, isPending, begin } = props;
  const army = withItsList(list);
  return (
    <div class="row">
      <button
        type="button"
        class="button primary"
        disabled={isPending}
        onClick={() => begin(emptied(army))}
      >
        Build an army from this list
      </button>
      {!list.isCatalogue && (
        <button type="button" class="button" disabled={isPending} onClick={() => begin(army)}>
          Start with its {counted(list.units.length, "unit")}
        </button>
      )}
    </div>
  );
}

interface Props {
  catalogue: Catalogue;
  /** Takes an army's file, and the name of any house rules that were chosen. */
  onBegin: (army: Entry, house: string) => void;
  /** A guest is shown nothing of the library. */
  isHost?: boolean;
}

/** The choice of rules, and of what to pick from. */
export function Start({ catalogue, onBegin, isHost }: Props) {
  const [guessed, setGuessed] = useState<string>();
  const ruleSet = lastRuleSet.value ?? guessed ?? usualRuleSet(catalogue);
  const [houses, setHouses] = useState<Record<string, string>>({});
  const lists = useAnswer(ruleSet, () => fetchArmyLists(ruleSet));
  const shipped = (!lists.isPending && lists.value?.shipped) || [];
  const isDropping = useDropOfMany(previewLists);
  const begin: Begin = (army) => onBegin(army, houses[String(army.rules)] ?? "");
  return (
    <>
      <div class="builder-fields builder-head">
        <div class="builder-field">
          <span class="eyebrow">Rules</span>
          <RuleSetChoice
            catalogue={catalogue}
            value={ruleSet}
            onChange={(chosen) => {
              lastRuleSet.value = chosen;
            }}
          />
        </div>
        {isHost && (
          <HousePicker
            ruleSet={ruleSet}
            value={houses[ruleSet] ?? ""}
            onChange={(name) => setHouses({ ...houses, [ruleSet]: name })}
          />
        )}
      </div>
      {previews.value.map((list) => (
        <Preview
          key={list.serial}
          list={list}
          catalogue={catalogue}
          onGuess={setGuessed}
          actions={(army, isPending) => (
            <ListButtons
              list={army}
              isPending={isPending}
              begin={(chosen) => {
                begin(chosen);
                closePreview(list);
              }}
            />
          )}
        />
      ))}
      <h2>Pick from</h2>
      <Problem error={lists.error} />
      <div class="builder-starts">
        <section class="panel stack" aria-label="The troop types">
          <h3>The troop types</h3>
          <p class="muted">Any troops that the rules have, under limits of your own.</p>
          <div class="row">
            <button
              type="button"
              class="button"
              onClick={() => begin({ rules: ruleSet, name: "New army", units: [] })}
            >
              Pick from the troop types
            </button>
          </div>
        </section>
        <section class="panel stack" aria-label="Your own list" data-dropping={isDropping}>
          <h3>Your own list</h3>
          <p class="muted">Drop a catalogue, a spreadsheet or an army’s file here.</p>
          <div class="row">
            <FileButton accept={accepted} onFiles={previewLists}>
              Choose a file…
            </FileButton>
          </div>
        </section>
        {shipped.map((list) => (
          <ShippedCard key={list.key} list={list} begin={begin} />
        ))}
      </div>
    </>
  );
}
