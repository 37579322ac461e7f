import { go } from "../app/route";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { justDeleted, restore } from "../library/actions";
import { library } from "../library/library";
import { pageOf } from "../library/places";

/** The way back from deleting a set. */
export function JustDeleted() {
  const { attempt, isBusy, error } = useAttempt();
  const set = justDeleted.value.filter(({ kind }) => kind === "house-rules").at(-1);
  if (!set || !library.value?.bin.some(({ id }) => id === set.id)) return null;
  return (
    <>
      <p class="row muted" role="status">
        <span>“{set.name}” is in the bin.</span>
        <button
          type="button"
          class="button"
          aria-label={`Undo deleting ${set.name}`}
          disabled={isBusy}
          onClick={() => attempt(async () => go(pageOf(await restore(set.id))))}
        >
          Undo
        </button>
      </p>
      <Problem error={error} />
    </>
  );
}
