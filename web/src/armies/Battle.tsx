import { go } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { usualOpponent } from "../home/opponents";
import { addFile } from "../library/library";
import { formWith, pageOf } from "../library/places";
import type { LibraryFile, NewGame, Workshop } from "../protocol/generated";
import { createGame } from "../server/api";
import { fileNameOf, saveAs } from "../server/files";
import { useAnswer } from "../server/useAnswer";
import { checkScenario, fetchQuickBattle } from "../server/workshop";
import { sentence } from "../text/words";
import { Areas } from "./Areas";
import { type Meeting, meetingKey, readMeeting } from "./contenders";
import { Sketch } from "./Sketch";

/** House rules are written into the scenario, so that they go wherever it does. */
async function drawUp(meeting: Meeting, seed: string) {
  const battle = await fetchQuickBattle({ ...(await readMeeting(meeting)), seed });
  return { ...battle, ...(await checkScenario(battle.scenario)) };
}

/** Some rules have areas in place of a table. */
export const hasTable = ({ form }: Workshop) => form.parts.some(({ key }) => key === "table");

interface Props {
  workshop: Workshop;
  meeting: Meeting;
  seed: string;
}

/** The scenario that two armies are given, and the ways to go on with it. */
export function Battle({ workshop, meeting, seed }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  const answer = useAnswer(`${meetingKey(meeting)} ${seed}`, () => drawUp(meeting, seed));
  if (!answer.value) {
    return answer.isPending ? (
      <p role="status">Drawing up the armies…</p>
    ) : (
      <Problem error={answer.error} />
    );
  }
  const { scenario, notes, problems, toml, blocks } = answer.value;
  const title = typeof scenario.title === "string" ? scenario.title : "Quick battle";
  const file = { name: fileNameOf(title, "toml"), text: toml };
  const cannotPlay = isBusy || answer.isPending || problems.length > 0;
  const play = (game: NewGame) =>
    attempt(async () => go(`#/game/${(await createGame({ ...game, scenario: file })).token}`));
  // The library gives back a scenario that it has already, so a second tap adds nothing.
  const keepAndGo = (addressOf: (kept: LibraryFile) => string) =>
    attempt(async () => {
      const contents = { name: title, entry: scenario, notes, isDraft: true };
      go(addressOf(await addFile("scenarios", contents)));
    });

  return (
    <section class="panel army-battle" aria-label="The battle" aria-busy={answer.isPending}>
      {hasTable(workshop) ? (
        <Sketch scenario={scenario} blocks={blocks} workshop={workshop} />
      ) : (
        <Areas scenario={scenario} blocks={blocks} />
      )}
      <div class="stack">
        <h2>{title}</h2>
        <Problem error={error ?? problems.map(({ text }) => sentence(text)).join("\n")} />
        <div class="army-ways">
          <button
            type="button"
            class="button primary"
            disabled={cannotPlay}
            onClick={() => play({ mode: "computer", side: 0, computer: usualOpponent })}
          >
            <Icon name="map" /> Play against the computer
          </button>
          <button
            type="button"
            class="button"
            disabled={cannotPlay}
            onClick={() => play({ mode: "umpire" })}
          >
            <Icon name="die" /> Umpire it on a real table
          </button>
          <button
            type="button"
            class="button"
            disabled={cannotPlay}
            onClick={() => keepAndGo(({ name }) => formWith("new", { scenario: name }))}
          >
            <Icon name="next" /> Other ways to play…
          </button>
          <button
            type="button"
            class="button"
            disabled={isBusy || answer.isPending}
            onClick={() => keepAndGo(pageOf)}
          >
            <Icon name="pencil" /> Adjust it in the editor
          </button>
          <button
            type="button"
            class="button"
            disabled={answer.isPending}
            onClick={() => saveAs(file.name, file.text)}
          >
            <Icon name="download" /> Save as TOML
          </button>
        </div>
        {notes.length > 0 && (
          <ul aria-label="Notes">
            {notes.map((note, at) => (
              <li key={at}>{sentence(note)}</li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}
