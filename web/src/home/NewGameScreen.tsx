import { useState } from "preact/hooks";
import { Page } from "../app/Page";
import { go, route } from "../app/route";
import { Briefing } from "../components/Briefing";
import { Choice } from "../components/Choice";
import { awaitingFriend } from "../components/InviteDialog";
import { Problem } from "../components/Problem";
import { SideMark } from "../components/SideMark";
import { useAttempt } from "../components/useAttempt";
import type { Mode, TextFile } from "../protocol/host";
import type { Catalogue } from "../protocol/reference";
import type { Side } from "../protocol/table";
import { createGame, fetchCatalogue } from "../server/api";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { labelled } from "../text/words";
import { modes } from "./modes";
import { NotHost } from "./NotHost";
import { OptionCard } from "./OptionCard";
import { OwnFile } from "./OwnFile";
import { bySize, ScenarioCards } from "./ScenarioCards";
import "./NewGameScreen.css";

const allModes = Object.keys(modes) as Mode[];

function NewGameForm({ catalogue }: { catalogue: Catalogue }) {
  const asked = route.value.query.get("mode");
  const [mode, setMode] = useState(allModes.find((each) => each === asked) ?? "computer");
  const [shipped, setShipped] = useState(bySize(catalogue)[0]);
  const [own, setOwn] = useState<TextFile>();
  const [house, setHouse] = useState<TextFile>();
  const [side, setSide] = useState<Side>(0);
  const [computer, setComputer] = useState(catalogue.computers.at(-1));
  const { attempt, isBusy, error } = useAttempt();
  const chosen = own ? undefined : shipped;
  const sides = chosen?.sides ?? ["The first side", "The second side"];

  async function start() {
    const game = await createGame({
      scenario: own ?? shipped?.name ?? "",
      house,
      mode,
      side: modes[mode].hasSide ? side : undefined,
      computer: mode === "computer" ? computer : undefined,
    });
    if (mode === "friend") awaitingFriend.value = game.id;
    go(`#/game/${game.token}`);
  }

  return (
    <form
      class="new-game"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(start);
      }}
    >
      <fieldset>
        <legend class="eyebrow">How will you play?</legend>
        <div class="option-cards">
          {allModes.map((each) => (
            <OptionCard
              key={each}
              group="mode"
              title={modes[each].title}
              isChosen={each === mode}
              onChoose={() => setMode(each)}
            >
              <span class="muted">{modes[each].text}</span>
            </OptionCard>
          ))}
        </div>
      </fieldset>
      <fieldset class="stack">
        <legend class="eyebrow">Which battle?</legend>
        <ScenarioCards
          catalogue={catalogue}
          chosen={chosen}
          onChoose={(scenario) => {
            setShipped(scenario);
            setOwn(undefined);
          }}
        />
        {chosen && (
          <div class="new-game-briefing stack">
            <Briefing text={chosen.briefing} />
          </div>
        )}
        <div class="row">
          <OwnFile what="Your own scenario" file={own} onChange={setOwn} />
          <OwnFile what="House rules" file={house} onChange={setHouse} />
        </div>
      </fieldset>
      <Problem error={error} />
      <div class="new-game-start">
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
          <div>
            <p class="eyebrow">Opponent, weakest first</p>
            <Choice
              label="Opponent"
              options={catalogue.computers.map((each) => ({ value: each, text: labelled(each) }))}
              value={computer}
              onChange={setComputer}
            />
          </div>
        )}
        <button type="submit" class="button primary" disabled={isBusy}>
          {mode === "friend" ? "Start and invite" : "Start the game"}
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
