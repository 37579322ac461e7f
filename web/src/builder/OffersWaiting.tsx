import { filesOn, useLibrary } from "../library/library";
import { pageOf } from "../library/places";

/** Draws nothing while none is. */
export function OffersWaiting() {
  useLibrary();
  const [first, ...others] = filesOn("offers");
  if (!first) return null;
  return (
    <p class="notice" role="status">
      {others.length === 0 ? (
        <a href={pageOf(first)}>An army has been offered to you: {first.name}</a>
      ) : (
        <a href="#/offers">{others.length + 1} armies have been offered to you</a>
      )}
    </p>
  );
}
