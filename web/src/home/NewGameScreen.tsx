import { edition } from "#edition";
import { Page } from "../app/Page";
import { go } from "../app/route";
import { Briefing } from "../components/Briefing";
import { Choice } from "../components/Choice";
import { awaitingFriend } from "../components/InviteDialog";
import { NeedsProgram } from "../components/NeedsProgram";
import { Problem } from "../components/Problem";
import { SideMark } from "../components/SideMark";
import { useAttempt } from "../components/useAttempt";
import { chosenFile, objectionTo, readChosen } from "../library/chosen";
import { HousePicker } from "../library/HousePicker";
import { useLibrary } from "../library/library";
import { Objected } from "../library/Objected";
import { OwnFiles } from "../library/OwnFiles";
import type { Catalogue } from "../protocol/generated";
import { createGame, fetchCatalogue } from "../server/api";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { gameForm } from "./gameForm";
import { ModeCards } from "./ModeCards";
import { modes } from "./modes";
import { NotHost } from "./NotHost";
import { OpponentChoice } from "./OpponentChoice";
import { OwnBriefing, OwnScenarioCards } from "./OwnScenarios";
import { isSave, ScenarioCards } from "./ScenarioCards";
import "./NewGameScreen.css";

const aboutSaves =
  "This battle is already begun. Step through what has happened, with every order and roll explained, and then play on from there.";

function NewGameForm({ catalogue }: { catalogue: Catalogue }) {
  const { modesOffered, battles, ownBattles, shipped, ruleSet, set, ...form } = gameForm(catalogue);
  const { mode, mine, side, computer } = form;
  const { attempt, isBusy, error } = useAttempt();
  const own = chosenFile("scenarios", mine);
  const save = shipped && isSave(shipped) ? shipped : undefined;
  // A game that is begun keeps its own rules.
  const house = save ? "" : form.house;
  const objection = objectionTo("scenarios", mine) ?? objectionTo("house-rules", house, ruleSet);
  const needsProgram = mode === "friend" && !edition.hasServer;
  const canStart = !needsProgram && !objection;
  const sides = (own ?? shipped)?.sides ?? ["The first side", "The second side"];

  async function start(isReplayed = false) {
    const game = await createGame({
      save: save?.name,
      scenario: save ? undefined : ((await readChosen("scenarios", mine)) ?? shipped?.name),
      house: await readChosen("house-rules", house),
      mode,
      side: modes[mode].hasSide ? side : undefined,
      computer: mode === "computer" ? computer : undefined,
    });
    if (mode === "friend") awaitingFriend.value = game.id;
    go(isReplayed ? `#/replay/${game.token}?page=replay` : `#/game/${game.token}`);
  }

  return (
    <form
      class="new-game"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(start);
      }}
    >
      <fieldset class="stack">
        <legend class="eyebrow">How will you play?</legend>
        <div class="option-cards new-game-modes">
          <ModeCards
            offered={modesOffered}
            chosen={mode}
            isExplained
            onChoose={(chosen) => set({ mode: chosen })}
          />
        </div>
        {needsProgram && <NeedsProgram />}
      </fieldset>
      <fieldset class="stack">
        <legend class="eyebrow">Which battle?</legend>
        <OwnScenarioCards
          files={ownBattles}
          chosen={own}
          onChoose={(name) => set({ mine: name })}
        />
        <ScenarioCards
          battles={battles}
          chosen={shipped}
          onChoose={(battle) => set({ shipped: battle, mine: "" })}
        />
        {shipped && (
          <div class="new-game-briefing stack">
            <Briefing text={isSave(shipped) ? aboutSaves : shipped.briefing} />
          </div>
        )}
        {own && <OwnBriefing key={own.name} file={own} />}
        <div class="row new-game-own">
          <OwnFiles
            ruleSet={ruleSet}
            onScenario={(name) => set({ mine: name })}
            onHouse={save ? undefined : (name) => set({ house: name })}
          />
        </div>
      </fieldset>
      <div class="new-game-start">
        <Objected objection={objection} />
        <Problem error={objection ? null : error} />
        {ruleSet && !save && (
          <HousePicker ruleSet={ruleSet} value={house} onChange={(name) => set({ house: name })} />
        )}
        {modes[mode].hasSide && (
          <div>
            <p class="eyebrow">Your side</p>
            <Choice
              label="Your side"
              options={([0, 1] as const).map((each) => ({
                value: each,
                text: (
                  <>
                    <SideMark side={each} /> {sides[each]}
                  </>
                ),
              }))}
              value={side}
              onChange={(chosen) => set({ side: chosen })}
            />
          </div>
        )}
        {mode === "computer" && catalogue.computers.length > 1 && (
          <OpponentChoice
            computers={catalogue.computers}
            chosen={computer}
            onChoose={(chosen) => set({ computer: chosen })}
          />
        )}
        {save && (
          <button
            type="button"
            class="button"
            disabled={isBusy || !canStart}
            onClick={() => attempt(() => start(true))}
          >
            Step through it first
          </button>
        )}
        <button type="submit" class="button primary" disabled={isBusy || !canStart}>
          {mode === "friend" ? "Start and invite" : save ? "Play on" : "Start the game"}
        </button>
      </div>
    </form>
  );
}

export function NewGameScreen() {
  const { value: catalogue, error } = useAnswer("", fetchCatalogue);
  // It waits for the library, so that no card moves from under a finger.
  const { library, error: unlisted } = useLibrary();
  const isReady = catalogue && (library || unlisted);
  return (
    <Page title="New game">
      <h1>New game</h1>
      <Problem error={error} />
      {hostKey.value ? isReady && <NewGameForm catalogue={catalogue} /> : <NotHost />}
    </Page>
  );
}
