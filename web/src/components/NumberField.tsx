import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { type Figure, figureIn, stepped } from "./numbers";

interface Props
  extends Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "role" | "list" | "type"> {
  /** Blank is "". */
  value: Figure;
  onFigure: (value: Figure) => void;
  isWhole?: boolean;
  /** The arrow keys go no further than these. What is typed is for the server to judge. */
  least?: number;
  most?: number;
  role?: "spinbutton" | "textbox";
  /** In place of what the arrow keys usually do. */
  onNudge?: (by: 1 | -1) => void;
}

/**
 * Every number that is typed goes through this. A browser's own number field drops a comma that its
 * locale has no use for, and so makes 605 of "60,5".
 */
export function NumberField(props: Props) {
  const { value, onFigure, isWhole, least = -Infinity, most = Infinity, ...others } = props;
  const nudge = (by: number) => onFigure(stepped(Number(value) || 0, by, least, most));
  const { onNudge = nudge, onKeyDown, ...rest } = others;
  // "1," must keep its comma while more is typed, and an emptied field must stay empty.
  const [typed, setTyped] = useState<string | null>(null);
  const isAsTyped = typed === "" || (typed && `${figureIn(typed, isWhole)}` === `${value}`);

  return (
    <input
      class="field"
      role="spinbutton"
      // An iPhone's pads of digits have no minus.
      inputMode={least < 0 ? "text" : isWhole ? "numeric" : "decimal"}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      {...rest}
      value={isAsTyped ? typed : value}
      onInput={(event) => {
        const text = event.currentTarget.value.replace(/\s/g, "");
        setTyped(text);
        onFigure(figureIn(text, isWhole));
      }}
      onBlur={() => setTyped(null)}
      onKeyDown={(event) => {
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return onKeyDown?.(event);
        event.preventDefault();
        setTyped(null);
        onNudge(event.key === "ArrowUp" ? 1 : -1);
      }}
    />
  );
}
