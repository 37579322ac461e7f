import type { Edition } from "../app/edition";
import { type Database, readFiles, whenWrittenElsewhere, writeFiles } from "./database";
import { askToPersist, settleIn } from "./device";
import { Keeping } from "./Keeping";
import { EngineLink } from "./link";
import { hostKey } from "./messages";
import { engineBytes } from "./wasm";

const database: Database = {
  readFiles,
  writeFiles: (changes) => writeFiles(changes).then(() => void askToPersist()),
};

const start = () => new EngineLink(engineBytes(), database);

let link = start();

function engine(): EngineLink {
  if (link.hasFailed) link = start();
  return link;
}

whenWrittenElsewhere(() => engine().refresh());
// A tab that has been asleep may have missed the news of another's writes.
document.addEventListener("visibilitychange", () => document.hidden || engine().refresh());
settleIn();

export const edition: Edition = {
  hasServer: false,
  fixedHostKey: hostKey,
  fetch: (asked) => engine().fetch(asked),
  openSocket: (token) => engine().openSocket(token),
  Keeping,
};
