import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { WantedRoll } from "../protocol/generated";
import type { Game } from "../server/game";
import { Choice } from "./Choice";
import { faceHint, type Reading, rangeOf, readCount, readHandful, readSixes } from "./handful";
import { Icon } from "./Icon";
import { NumberPad } from "./NumberPad";
import { PercentilePad } from "./PercentilePad";
import { Problem } from "./Problem";
import { SideMark } from "./SideMark";
import { holdingKeys, useTypeAnywhere } from "./typing";
import { Working } from "./Working";
import "./HandfulEntry.css";

type Pad = "count" | "faces";

interface AnswerProps {
  game: Game;
  roll: WantedRoll;
  pad: Pad;
  onPad: (pad: Pad) => void;
}

function Answer({ game, roll, pad, onPad }: AnswerProps) {
  const [text, setText] = useState("");
  const [successes, setSuccesses] = useState<number | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);
  useTypeAnywhere(field);
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), []);

  function give(reading: Reading) {
    setProblem("problem" in reading ? reading.problem : null);
    if ("answer" in reading) holdingKeys(game.act({ type: "dice", answer: reading.answer }));
    else if ("problem" in reading) field.current?.select();
    else {
      setSuccesses(reading.successes);
      setText("");
    }
  }

  function addFace(face: number) {
    const faces = [...(text.match(/\d+/g) ?? []).slice(0, roll.count - 1), face];
    setText(faces.join(" "));
    if (faces.length === roll.count) give({ answer: faces.join(" ") });
  }

  function goBack() {
    setProblem(null);
    if (text !== "") setText(text.replace(/\s*\S+\s*$/, "").trim());
    else if (successes !== null) setSuccesses(null);
    else if (roll.canGoBack) holdingKeys(game.act({ type: "back" }));
  }

  const [least, most] = rangeOf(roll);
  const countName = roll.target === 0 ? "Total" : `How many scored ${roll.target}+`;
  const question = `How many of the ${successes} are sixes?`;
  const showsFaces = pad === "faces" || roll.count === 1;
  const hint =
    roll.count === 1 ? faceHint(roll) : `${roll.target === 0 ? "Total" : "Count"} or faces`;
  return (
    <form
      class="handful-answer"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = field.current?.value ?? "";
        give(successes === null ? readHandful(typed, roll) : readSixes(typed, successes));
      }}
      onKeyDown={(event) => {
        // A held Enter would roll every handful unseen.
        if (event.key === "Enter" && event.repeat) event.preventDefault();
        if (event.key === "Escape") goBack();
      }}
    >
      <Problem error={problem} />
      <div class="handful-line">
        <input
          ref={field}
          class="field"
          aria-label={successes === null ? "Your dice" : question}
          placeholder={successes === null ? hint : "Sixes"}
          inputMode="none"
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        {successes === null && roll.count > 1 && (
          <Choice
            label="Give the dice as"
            options={[
              { value: "count", text: roll.target === 0 ? "Total" : "Count" },
              { value: "faces", text: "Faces" },
            ]}
            value={pad}
            onChange={onPad}
          />
        )}
      </div>
      {successes !== null ? (
        <>
          <b>{question}</b>
          <NumberPad
            key="sixes"
            label="Sixes"
            least={0}
            most={successes}
            onPick={(sixes) => give(readSixes(String(sixes), successes))}
          />
        </>
      ) : showsFaces && roll.sides === 100 ? (
        <PercentilePad onPick={addFace} />
      ) : showsFaces ? (
        <NumberPad label="Faces" least={1} most={roll.sides} sides={roll.sides} onPick={addFace} />
      ) : (
        <NumberPad
          label={countName}
          least={least}
          most={most}
          onPick={(count) => give(readCount(count, roll))}
        />
      )}
      <div class="handful-others">
        <button
          type="button"
          class="button quiet"
          disabled={!roll.canGoBack && text === "" && successes === null}
          onClick={goBack}
        >
          <Icon name="undo" /> Back
        </button>
        <button type="button" class="button" onClick={() => give({ answer: "" })}>
          Roll for me
        </button>
        <button type="button" class="button" onClick={() => give({ answer: "all" })}>
          Roll the rest
        </button>
      </div>
      <small class="handful-keys muted">
        Type it and press <kbd>Enter</kbd>. <kbd>Enter</kbd> alone rolls for you, <kbd>a</kbd> rolls
        the rest, and <kbd>Esc</kbd> goes back.
      </small>
    </form>
  );
}

/** Asks for the handful of dice that the game waits for, if there is one. */
export function HandfulEntry({ game }: { game: Game }) {
  const [pad, setPad] = useState<Pad>("count");
  const { wanted, revision } = game.status.value;
  if (!wanted) return null;
  return (
    <section class="handful" aria-label="Dice">
      <Working wanted={wanted} ledger={game.table.ledger} />
      <p class="handful-wanted" role="status">
        {game.table.mode !== "umpire" && <SideMark side={wanted.side} />} {wanted.text}
      </p>
      {wanted.isMine ? (
        <Answer
          // Each handful starts with an empty field, and a pad that no earlier tap has met.
          key={revision}
          game={game}
          roll={wanted}
          pad={pad}
          onPad={setPad}
        />
      ) : (
        <p class="muted">Waiting for these dice to be rolled.</p>
      )}
    </section>
  );
}
