import type { ComponentChildren } from "preact";
import { HandfulEntry } from "../components/HandfulEntry";
import { SideMark } from "../components/SideMark";
import { Working } from "../components/Working";
import type { Prompt, Side } from "../protocol/generated";
import { hostKey } from "../server/hostKey";
import { SurvivorsButton } from "../survivors/SurvivorsButton";
import { ownSideAt } from "../survivors/SurvivorsDialog";
import { capitalised, labelled, sentence } from "../text/words";
import { answersIn } from "./answers";
import type { Commander } from "./commander";
import { hintFor } from "./hint";
import { wholeIntent } from "./intent";
import { RiskChoice } from "./RiskChoice";
import { resultOf } from "./words";
import "./Guidance.css";

/** Whose turn it is, and what they should do. */
export function Guidance({ commander }: { commander: Commander }) {
  const { game } = commander;
  const { table } = game;
  const [status, progress] = [game.status.value, game.progress.value];
  const prompt = commander.prompt.value;

  if (game.isAnimating.value) {
    const side = game.lastStep.value?.side ?? progress.acting;
    return (
      <Panel side={side} state="watching" heading={`${table.sides[side]} at play`}>
        <p class="play-advice">Watch the field, or skip to your next decision.</p>
      </Panel>
    );
  }
  if (progress.over) {
    return (
      <Panel side={progress.winner} state="over" heading={resultOf(table, progress)}>
        <p class="play-advice">
          The battle ended {progress.turn > 0 ? `in turn ${progress.turn}` : "before it began"}.
        </p>
        <a class="button primary" href={`#/replay/${game.token}`}>
          Report and replay
        </a>
        <SurvivorsButton token={game.token} side={ownSideAt(table)} />
      </Panel>
    );
  }
  if (status.wanted?.isMine) {
    const { side } = status.wanted;
    return (
      <Panel side={side} state="rolling" heading={`${table.sides[side]} to roll`}>
        <HandfulEntry game={game} />
      </Panel>
    );
  }
  if (prompt && status.side !== null) {
    const name = table.sides[status.side];
    const heading = table.role === "both" ? `${name} to play` : `Your orders, ${name}`;
    if (prompt.gamble) {
      return (
        <Panel side={status.side} state="risking" heading={`${name} to choose the risk`}>
          <RiskChoice
            key={status.revision}
            commander={commander}
            prompt={prompt}
            gamble={prompt.gamble}
          />
        </Panel>
      );
    }
    const hasSelection = commander.selection.handles.value.length > 0;
    return (
      <Panel side={status.side} state="deciding" heading={heading} isBrief={hasSelection}>
        <Phases phases={table.phases} now={progress.phase} />
        <p class="play-advice">{prompt.advice}</p>
        {!prompt.shop && <p class="play-hint">{hintFor(commander)}</p>}
        <Answers commander={commander} prompt={prompt} />
      </Panel>
    );
  }
  const side = status.wanted?.side ?? status.waitingFor ?? progress.acting;
  return (
    <Panel side={side} state="waiting" heading={`Waiting for ${table.sides[side]}`}>
      {status.wanted && <Working wanted={status.wanted} ledger={table.ledger} />}
      {status.wanted && <p class="play-advice">They are rolling. {sentence(status.wanted.text)}</p>}
      {!table.isMeasured && status.side !== null && progress.phase === table.phases[0] && (
        <p class="play-hint">
          Your orders are written. They stay secret until both sides are done.
        </p>
      )}
      <p class="play-advice">
        {status.present[side]
          ? `Meanwhile, select any unit to see its card${table.isMeasured ? " and its reach" : ""}.`
          : "Their page is not open. The game will keep until they come."}
        {!status.present[side] && hostKey.value !== null && " Their link is in the menu."}
      </p>
    </Panel>
  );
}

interface PanelProps {
  side: Side | null;
  state: string;
  heading: string;
  /** A small screen then gives the room to the selected units. */
  isBrief?: boolean;
  children: ComponentChildren;
}

function Panel({ side, state, heading, isBrief, children }: PanelProps) {
  return (
    <section
      class={`play-guidance of-side-${side} ${isBrief ? "is-brief" : ""}`}
      data-state={state}
    >
      <h2 aria-live="polite">
        {side !== null && <SideMark side={side} />} {heading}
      </h2>
      {children}
    </section>
  );
}

function Phases({ phases, now }: { phases: string[]; now: string }) {
  if (!phases.includes(now)) return null;
  return (
    <ol class="play-phases" aria-label="Phases of the turn">
      {phases.map((phase) => (
        <li key={phase} aria-current={phase === now ? "step" : undefined}>
          {capitalised(phase)}
        </li>
      ))}
    </ol>
  );
}

function Answers({ commander, prompt }: { commander: Commander; prompt: Prompt }) {
  const answers = answersIn(prompt);
  if (answers.length === 0) return null;
  return (
    <ul class="play-answers" aria-label="Answers">
      {answers.map(({ command, help }) => {
        const intent = wholeIntent(command, labelled(command), help);
        const look = () => commander.planner.glance(intent);
        const lookAway = () => commander.planner.glance(null);
        // A finger cannot hover, so its first tap shows the odds.
        const press = (event: MouseEvent) => {
          if ((event as PointerEvent).pointerType !== "touch") {
            return commander.act({ type: "command", command });
          }
          commander.planner.propose(intent, "pinned");
        };
        return (
          <li key={command}>
            <button
              type="button"
              class="button"
              // The next question may find the mouse already on its button.
              onMouseMove={look}
              onMouseLeave={lookAway}
              onFocus={look}
              onBlur={lookAway}
              onClick={press}
            >
              <strong>{labelled(command)}</strong> <span>{sentence(help)}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
