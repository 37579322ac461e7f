import { useEffect, useRef, useState } from "preact/hooks";
import { ProgressBar } from "../components/ProgressBar";
import type { Game } from "../server/game";

/** Milliseconds. A shorter thought shows no sign, and a shorter pause does not take it away. */
const settling = 350;

/** The sign that the computer is looking ahead. */
export function Thinking({ game }: { game: Game }) {
  const share = game.thinking.value;
  const isThinking = share !== null && game.isConnected.value;
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(isThinking), settling);
    return () => clearTimeout(timer);
  }, [isThinking]);
  // Every decision begins at 0, and the quick ones say no more, so a 0 leaves the bar as it is.
  const reached = useRef<number>();
  if (share) reached.current = share;
  else if (!isShown) reached.current = undefined;
  const isPlayersGo = !isThinking && !game.isAnimating.value && game.status.value.prompt !== null;
  return (
    <div role="status">
      {isShown && !isPlayersGo && (
        <p class="play-thinking">
          The computer is thinking
          <ProgressBar label="Its progress with this decision" share={reached.current} />
        </p>
      )}
    </div>
  );
}
