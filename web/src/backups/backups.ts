// Backing up everything, and restoring it. The engine does both: see docs/backups.md.

import { signal } from "@preact/signals";
import { tryToStore } from "../app/storage";
import { refreshLibrary } from "../library/library";
import { inTurn } from "../library/OpenFile";
import { call, fetchDocument } from "../server/call";
import { saveAs } from "../server/files";
import { hostKey } from "../server/hostKey";
import { counted } from "../text/words";
import { portableRecords, takeRecords } from "./records";
import { listed, tally } from "./tally";

/** The engine's own limit. A larger file is not even read, since a phone could not hold it. */
const mostMegabytes = 500;

// A browser may add an extension of its own to a download.
export const isSurelyBackup = (file: File) => /\.astragal(\.\w+)?$/i.test(file.name);
export const isBackup = (file: File) => isSurelyBackup(file) || /\.zip$/i.test(file.name);
export const isOneSave = (file: File) => /\.jsonl(\.\w+)?$/i.test(file.name);

/** The file that the page is offering to restore. */
export const givenBackup = signal<File | undefined>(undefined);

/** Goes up with each restoring, so that lists of games and studies are fetched again. */
export const restorings = signal(0);

/** As 2027-01-31. */
const dayInName = new Intl.DateTimeFormat("sv-SE");

/** It waits for this page's own changes to be saved. */
export const backUp = () =>
  inTurn(async () => {
    const body = { kept: portableRecords() };
    const backup = await fetchDocument("POST /api/backup", { key: hostKey.value, body });
    saveAs(`backup-${dayInName.format()}.astragal`, backup);
    tryToStore("backed-up", String(Date.now()));
  });

/** Adds what a backup has and the host lacks, and says what that was. */
export async function restoreBackup(body: File): Promise<string> {
  if (body.size > mostMegabytes * 2 ** 20)
    throw new Error(`${body.name} is over the limit of ${mostMegabytes} MB`);
  const restored = await call("POST /api/backup/restore", { key: hostKey.value, body });
  const { games, branched, studies, files, renamed, kept = {} } = restored;
  const { held, refused } = takeRecords(kept);
  ++restorings.value;
  await refreshLibrary();

  const added = tally(files, { games, studies });
  const unreadable = (count: number) => `${counted(count, "record")} that cannot be read`;
  return [
    added ? `Restored ${added}.` : "There was nothing to add.",
    branched > 0 &&
      `${counted(branched, "game")} went another way here, so the backup’s is beside yours, to be seated afresh.`,
    renamed.length > 0 &&
      `Where yours has the same name and differs, both are kept: see ${listed(renamed.map((name) => `“${name}”`))}.`,
    held > 0 && `The backup also has ${unreadable(held)}: see the Library page.`,
    refused > 0 && `This browser has no room for ${unreadable(refused)}, so keep the backup.`,
  ]
    .filter(Boolean)
    .join(" ");
}
