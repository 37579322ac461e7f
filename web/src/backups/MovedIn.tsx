import { isMovingIn, movedIn } from "./movingIn";
import { tally } from "./tally";
import "./backups.css";

/** Tells the host what has moved from this browser into the library, until he has seen it. */
export function MovedIn() {
  if (isMovingIn.value || movedIn.value.length === 0) return null;
  const dismiss = () => (movedIn.value = []);
  return (
    <div class="notice moved-in">
      <p role="status">
        Moved from this browser into your <a href="#/library">library</a>: {tally(movedIn.value)}.
      </p>
      <button type="button" class="button" onClick={dismiss}>
        Got it
      </button>
    </div>
  );
}
