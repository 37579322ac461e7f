import { handTo } from "../app/handed";
import { go } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { openInEditor } from "../editor/handOver";
import { sideNames } from "../editor/tree";
import { usualOpponent } from "../home/opponents";
import { useHouseRules } from "../house/useHouseRules";
import type { Armies, NewGame, Workshop } from "../protocol/generated";
import { createGame } from "../server/api";
import { fileNameOf, saveAs } from "../server/files";
import { useAnswer } from "../server/useAnswer";
import { checkScenario, fetchQuickBattle } from "../server/workshop";
import { sentence } from "../text/words";
import { Areas } from "./Areas";
import { Sketch } from "./Sketch";

/** House rules are written into the scenario, so that they go wherever it does. */
async function drawUp(armies: Armies) {
  const battle = await fetchQuickBattle(armies);
  return { ...battle, ...(await checkScenario(battle.scenario)) };
}

/** Some rules have areas in place of a table. */
export const hasTable = ({ form }: Workshop) => form.parts.some(({ key }) => key === "table");

interface Props {
  ruleSet: string;
  workshop: Workshop;
  armies: Armies;
  isHouseWanted: boolean;
  onHouseWanted: (isWanted: boolean) => void;
}

/** The scenario that two armies are given, and the ways to go on with it. */
export function Battle({ ruleSet, workshop, armies, isHouseWanted, onHouseWanted }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  const draft = useHouseRules(ruleSet);
  const house = isHouseWanted ? draft.house : undefined;
  const asked = { ...armies, house };
  const answer = useAnswer(JSON.stringify(asked), () => drawUp(asked));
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
        {draft.house && (
          <label class="army-house">
            <input
              type="checkbox"
              checked={isHouseWanted}
              onChange={() => onHouseWanted(!isHouseWanted)}
            />
            Play with my house rules
          </label>
        )}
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
            onClick={() =>
              handTo("new", { ruleSet, scenario: { ...file, sides: sideNames(scenario) } })
            }
          >
            <Icon name="next" /> Other ways to play…
          </button>
          <button
            type="button"
            class="button"
            disabled={answer.isPending}
            onClick={() => openInEditor(scenario, notes)}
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
