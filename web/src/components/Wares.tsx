import { useId, useRef, useState } from "preact/hooks";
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
  /** Asks to have so many in all. It resolves once the answer is in `wares`. */
  onBuy: (name: string, count: string) => Promise<unknown>;
}

const counting = { kind: "number", least: 0, most: Infinity, fallback: "0" } as const;

/** Things to buy, each with a stepper. Every change is given at once. */
export function Wares(props: Props) {
  const id = useId();
  const latest = useRef(props);
  latest.current = props;
  // Presses may come faster than the server answers, so each waits its turn and shows meanwhile.
  const [wishes, setWishes] = useState<Record<string, { count: string } | undefined>>({});
  const line = useRef<Promise<unknown>>(Promise.resolve());

  function wish(name: string, count: string) {
    if (count === "") return;
    const mine = { count };
    setWishes((all) => ({ ...all, [name]: mine }));
    line.current = line.current
      .then(() => latest.current.onBuy(name, count))
      .then(() => setWishes((all) => (all[name] === mine ? { ...all, [name]: undefined } : all)));
  }

  return (
    <ul class="wares">
      {props.wares.map(({ name, help, price, count }) => (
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
            value={wishes[name]?.count ?? String(count)}
            onChange={(value) => wish(name, value)}
          />
        </li>
      ))}
    </ul>
  );
}
