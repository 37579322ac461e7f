import { Choice } from "../components/Choice";
import { opponentOf } from "./opponents";
import "./OpponentChoice.css";

interface Props {
  computers: string[];
  chosen: string;
  onChoose: (computer: string) => void;
}

export function OpponentChoice({ computers, chosen, onChoose }: Props) {
  return (
    <div class="opponent-choice">
      <p class="eyebrow">Opponent, weakest first</p>
      <Choice
        label="Opponent"
        options={computers.map((each) => ({ value: each, text: opponentOf(each).title }))}
        value={chosen}
        onChange={onChoose}
      />
      <p class="muted" aria-live="polite">
        {opponentOf(chosen).text}
      </p>
    </div>
  );
}
