import { signal } from "@preact/signals";
import { takeHostKey } from "../server/hostKey";

export interface Route {
  /** "#/rules/successors/SU-4" is ["rules", "successors", "SU-4"]. */
  path: string[];
  query: URLSearchParams;
}

function parse(hash: string): Route {
  const [path = "", ...query] = hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query.join("?")) };
}

function uncoverAddress(): void {
  if (history.state?.covered) history.replaceState(null, "", history.state.covered);
}

/**
 * Takes the address out of sight, since a game's is a secret, and returns how to put it back. The
 * history keeps it meanwhile, so that a reload still finds the page.
 */
export function coverAddress(): () => void {
  // The home page's, but unlike it: going back to an equal address would fire no `hashchange`.
  history.replaceState({ covered: location.hash }, "", "#/?sheet");
  return uncoverAddress;
}

function read(): Route {
  uncoverAddress();
  takeHostKey();
  return parse(location.hash);
}

export const route = signal(read());

addEventListener("hashchange", () => {
  const [before] = route.peek().path;
  route.value = read();
  if (route.peek().path[0] !== before) scrollTo(0, 0);
});

export function go(hash: string): void {
  location.hash = hash;
}

/** Changes the address without adding to the history, as typing in a form should. */
export function amend(hash: string): void {
  // The page goes first, since browsers ration changes of address and a held key outruns them.
  route.value = parse(hash);
  history.replaceState(null, "", hash);
}
