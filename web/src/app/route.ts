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

/** The address as it was last read or written. Any other has a `hashchange` on its way. */
let known = "";

function replaceAddress(hash: string, state: unknown = null): void {
  history.replaceState(state, "", hash);
  known = location.hash;
}

function uncoverAddress(): void {
  if (history.state?.covered) replaceAddress(history.state.covered);
}

/**
 * Takes the address out of sight, since a game's is a secret, and returns how to put it back. The
 * history keeps it meanwhile, so that a reload still finds the page.
 */
export function coverAddress(): () => void {
  // The home page's, but unlike it: going back to an equal address would fire no `hashchange`.
  replaceAddress("#/?sheet", { covered: location.hash });
  return uncoverAddress;
}

function read(): Route {
  uncoverAddress();
  takeHostKey();
  known = location.hash;
  return parse(known);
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
  // An answer from the server may ask for this just as the user leaves, and must not hold him back.
  if (location.hash !== known) return;
  // The page goes first, since browsers ration changes of address and a held key outruns them.
  route.value = parse(hash);
  replaceAddress(hash);
}

/** Puts a form's values in its address, less those that are blank, unless its page has been left. */
export function amendQuery(values: Record<string, string | undefined>, path: string): void {
  if (route.peek().path.join("/") !== path) return;
  const given = Object.entries(values).flatMap(([key, value]) => (value ? [[key, value]] : []));
  amend(`#/${path}?${new URLSearchParams(given)}`);
}
