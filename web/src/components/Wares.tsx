import { useId, useLayoutEffect, useState } from "preact/hooks";
import { counted, labelled, sentence } from "../text/words";
import { Stepper } from "./Stepper";
import "./Wares.css";

export interface Ware {
  name: string;
  help: string;
  price?: number;
  count: number;
}

interface Props {
  wares: readonly Ware[];
  /** Whether `wares` has yet to catch up with a purchase that has been answered. */
  isStale?: boolean;
  /** Asks to have so many in all, after any earlier purchase. It resolves with the answer. */
  onBuy: (name: string, count: string) => Promise<unknown>;
}

const counting = {
  kind: "number",
  least: 0,
  most: Infinity,
  required: false,
  fallback: "0",
} as const;

/** Things to buy, each with a stepper. Every change is given at once. */
export function Wares({ wares, isStale, onBuy }: Props) {
  const id = useId();
  // Presses may come faster than the server answers, so each builds on the last that was wished.
  const [wishes, setWishes] = useState<Record<string, string>>({});
  const [unanswered, setUnanswered] = useState(0);
  // To put back the count in mid-number would make 75 of a refused "7," and its "5".
  const [isTyping, setTyping] = useState(false);
  const isSettled = unanswered === 0 && !isStale && !isTyping;
  useLayoutEffect(() => {
    if (isSettled) setWishes({});
  }, [isSettled]);

  async function wish(name: string, count: string) {
    if (count === "") return;
    setWishes((all) => ({ ...all, [name]: count }));
    setUnanswered((many) => many + 1);
    await onBuy(name, count);
    setUnanswered((many) => many - 1);
  }

  return (
    <ul class="wares" onInput={() => setTyping(true)} onFocusOut={() => setTyping(false)}>
      {wares.map(({ name, help, price, count }) => (
        <li key={name} data-bought={count > 0}>
          <span>
            <label for={`${id}-${name}`}>{labelled(name)}</label>{" "}
            {price !== undefined && <span class="wares-price">{counted(price, "point")}</span>}
            <small id={`${id}-${name}-help`} class="muted">
              {sentence(help)}
            </small>
          </span>
          <Stepper
            id={`${id}-${name}`}
            label={labelled(name)}
            parameter={counting}
            value={wishes[name] ?? String(count)}
            onChange={(value) => wish(name, value)}
          />
        </li>
      ))}
    </ul>
  );
}
