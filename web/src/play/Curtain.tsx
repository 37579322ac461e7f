import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GameBar } from "../components/GameBar";
import { SideMark } from "../components/SideMark";
import type { Side } from "../protocol/generated";
import type { Game } from "../server/game";
import "./Curtain.css";

interface Props {
  game: Game;
  /** Whose secrets are behind it. Give it as the key too, so that it falls for each new player. */
  side: Side | null;
  children: ComponentChildren;
}

/** Its children are not hidden but absent, so no selection, plan or view outlives a player's go. */
export function Curtain({ game, side, children }: Props) {
  const [isLifted, setLifted] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button, which the Enter that ended the last go would press.
  useLayoutEffect(() => heading.current?.focus(), []);
  if (side === null || isLifted) return <>{children}</>;
  const { sides } = game.table;
  return (
    <div class="play">
      <GameBar game={game} />
      <main class="curtain">
        <div class="panel stack">
          <h2 ref={heading} tabIndex={-1}>
            Pass the screen to{" "}
            <span>
              <SideMark side={side} /> {sides[side]}
            </span>
          </h2>
          <p>The map shows one side’s secrets. {sides[side === 0 ? 1 : 0]}: please look away.</p>
          <button type="button" class="button primary" onClick={() => setLifted(true)}>
            I play {sides[side]}: show the map
          </button>
        </div>
      </main>
    </div>
  );
}
