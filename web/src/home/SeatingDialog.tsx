import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { edition } from "#edition";
import { Choice } from "../components/Choice";
import { Dialog } from "../components/Dialog";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import type { Mode, Side } from "../protocol/generated";
import type { Seating } from "../server/api";
import { fetchCatalogue } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import { ModeCards } from "./ModeCards";
import { modes } from "./modes";
import { OpponentChoice } from "./OpponentChoice";
import { OptionCard } from "./OptionCard";
import { usualOpponent } from "./opponents";

interface Props {
  /** What is done to the save: "Upload". */
  verb: string;
  name: string;
  onSeat: (seating?: Seating) => Promise<unknown>;
  onClose: () => void;
  children?: ComponentChildren;
}

const onScreen: Mode[] = ["computer", "shared", "friend", "master"];

/** A save holds no links, so a game that was played on screen can be seated afresh. */
export function SeatingDialog({ verb, name, onSeat, onClose, children }: Props) {
  const [mode, setMode] = useState<Mode>();
  const [side, setSide] = useState<Side>(0);
  const [computer, setComputer] = useState(usualOpponent);
  const { value: catalogue } = useAnswer("", fetchCatalogue);
  const { attempt, isBusy, error } = useAttempt();
  const seat = () => onSeat(mode && { mode, side, computer }).then(onClose);

  return (
    <Dialog title={`${verb} ${name}`} onClose={onClose}>
      {children}
      <fieldset class="option-cards" aria-label="How will it go on?">
        <OptionCard
          group="mode"
          title="As it was"
          isChosen={!mode}
          onChoose={() => setMode(undefined)}
        >
          <span class="muted">A game that was with a friend goes on at one screen.</span>
        </OptionCard>
        <ModeCards
          offered={onScreen.filter((each) => each !== "friend" || edition.hasServer)}
          chosen={mode}
          onChoose={setMode}
        />
      </fieldset>
      {mode && modes[mode].hasSide && (
        <Choice<Side>
          label="Your side"
          options={[
            { value: 0, text: "I have the first side" },
            { value: 1, text: "I have the second" },
          ]}
          value={side}
          onChange={setSide}
        />
      )}
      {mode === "computer" && catalogue && (
        <OpponentChoice computers={catalogue.computers} chosen={computer} onChoose={setComputer} />
      )}
      <Problem error={error} />
      <button type="button" class="button primary" disabled={isBusy} onClick={() => attempt(seat)}>
        {verb}
      </button>
    </Dialog>
  );
}
