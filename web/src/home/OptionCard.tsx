import type { ComponentChildren } from "preact";
import "./OptionCard.css";

interface Props {
  group: string;
  title: string;
  isChosen: boolean;
  onChoose: () => void;
  children?: ComponentChildren;
}

/** A radio button with room to explain itself. */
export function OptionCard({ group, title, isChosen, onChoose, children }: Props) {
  return (
    <label class="option-card panel" data-chosen={isChosen}>
      <input type="radio" name={group} checked={isChosen} onChange={onChoose} />
      <b>{title}</b> {children}
    </label>
  );
}
