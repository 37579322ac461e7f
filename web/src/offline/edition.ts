import type { Edition } from "../app/edition";
import { askToPersist, settleIn } from "./device";
import { restoreGames } from "./games";
import { Keeping } from "./Keeping";
import { EngineLink } from "./link";
import { hostKey } from "./messages";
import { engineBytes } from "./wasm";

const start = () => new EngineLink(engineBytes(), askToPersist);

let link = start();

function engine(): EngineLink {
  if (link.hasFailed) link = start();
  return link;
}

// A tab that has been asleep may have missed the news of another's writes.
document.addEventListener("visibilitychange", () => document.hidden || engine().refresh());
settleIn();

export const edition: Edition = {
  hasServer: false,
  fixedHostKey: hostKey,
  fetch: (asked) => engine().fetch(asked),
  openSocket: (token) => engine().openSocket(token),
  restoreGames,
  Keeping,
};
