import type { Mode } from "../protocol/generated";
import { modes } from "./modes";
import { OptionCard } from "./OptionCard";

interface Props {
  offered: Mode[];
  chosen?: Mode;
  isExplained?: boolean;
  onChoose: (mode: Mode) => void;
}

export function ModeCards({ offered, chosen, isExplained, onChoose }: Props) {
  return (
    <>
      {offered.map((mode) => (
        <OptionCard
          key={mode}
          group="mode"
          title={modes[mode].title}
          isChosen={mode === chosen}
          onChoose={() => onChoose(mode)}
        >
          {isExplained && <span class="muted">{modes[mode].text}</span>}
        </OptionCard>
      ))}
    </>
  );
}
