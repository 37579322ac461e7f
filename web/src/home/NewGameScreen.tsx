import { useState } from "preact/hooks";
import { edition } from "#edition";
import { takeHanded } from "../app/handed";
import { Page } from "../app/Page";
import { go, route } from "../app/route";
import { Briefing } from "../components/Briefing";
import { Choice } from "../components/Choice";
import { awaitingFriend } from "../components/InviteDialog";
import { NeedsProgram } from "../components/NeedsProgram";
import { Problem } from "../components/Problem";
import { SideMark } from "../components/SideMark";
import { useAttempt } from "../components/useAttempt";
import type { Catalogue, Mode, Side } from "../protocol/generated";
import { everyMode } from "../protocol/generated";
import { createGame, fetchCatalogue } from "../server/api";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { ModeCards } from "./ModeCards";
import { modes } from "./modes";
import { NotHost } from "./NotHost";
import { OpponentChoice } from "./OpponentChoice";
import { OwnFile } from "./OwnFile";
import { usualOpponent } from "./opponents";
import { battlesFor, isSave, ScenarioCards, type Shipped } from "./ScenarioCards";
import "./NewGameScreen.css";

const aboutSaves =
  "This battle is already begun. Step through what has happened, with every order and roll explained, and then play on from there.";

function NewGameForm({ catalogue }: { catalogue: Catalogue }) {
  const asked = route.value.query.get("mode");
  const [mode, setMode] = useState(everyMode.find((each) => each === asked) ?? "computer");
  const [shipped, setShipped] = useState<Shipped | undefined>(
    route.value.query.has("example") ? catalogue.saves[0] : undefined,
  );
  const [handed] = useState(takeHanded);
  const [own, setOwn] = useState(handed?.scenario);
  const [house, setHouse] = useState(handed?.house);
  const [side, setSide] = useState<Side>(0);
  const [computer, setComputer] = useState(
    catalogue.computers.find((each) => each === route.value.query.get("computer")) ?? usualOpponent,
  );
  const { attempt, isBusy, error } = useAttempt();
  // Of a file that the player chose, only the server can tell the rule set.
  const isHanded = (own && own === handed?.scenario) || (house && house === handed?.house);
  const playable = (how: Mode) =>
    battlesFor(how, catalogue).filter(
      (each) => !isHanded || (each.ruleSet === handed?.ruleSet && !isSave(each)),
    );
  const battles = playable(mode);
  const chosen = own ? undefined : (battles.find((each) => each === shipped) ?? battles[0]);
  const save = chosen && isSave(chosen) ? chosen : undefined;
  const canStart = mode !== "friend" || edition.hasServer;
  const sides = (own ?? chosen)?.sides ?? ["The first side", "The second side"];

  async function start(isReplayed = false) {
    const game = await createGame({
      ...(save ? { save: save.name } : { scenario: own ?? chosen?.name ?? "", house }),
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
            offered={everyMode.filter((each) => playable(each).length > 0)}
            chosen={mode}
            isExplained
            onChoose={setMode}
          />
        </div>
        {!canStart && <NeedsProgram />}
      </fieldset>
      <fieldset class="stack">
        <legend class="eyebrow">Which battle?</legend>
        {!own && <ScenarioCards battles={battles} chosen={chosen} onChoose={setShipped} />}
        {chosen && (
          <div class="new-game-briefing stack">
            <Briefing text={isSave(chosen) ? aboutSaves : chosen.briefing} />
          </div>
        )}
        <div class="row">
          <OwnFile what="Your own scenario" file={own} onChange={setOwn} />
          {!save && <OwnFile what="House rules" file={house} onChange={setHouse} />}
        </div>
      </fieldset>
      <div class="new-game-start">
        <Problem error={error} />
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
              onChange={setSide}
            />
          </div>
        )}
        {mode === "computer" && catalogue.computers.length > 1 && (
          <OpponentChoice
            computers={catalogue.computers}
            chosen={computer}
            onChoose={setComputer}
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
  return (
    <Page title="New game">
      <h1>New game</h1>
      <Problem error={error} />
      {hostKey.value ? catalogue && <NewGameForm catalogue={catalogue} /> : <NotHost />}
    </Page>
  );
}
