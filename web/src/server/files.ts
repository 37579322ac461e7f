import { fetchBackup, fetchTableSheet } from "./api";

/** Long enough for the browser to have read the file, and for a reload of the sheet. */
const lifetime = 10 * 60_000;

function follow(blob: Blob, how: Partial<Pick<HTMLAnchorElement, "download" | "target">>): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, ...how }).click();
  setTimeout(() => URL.revokeObjectURL(href), lifetime);
}

export async function downloadGame(game: { id: string; title: string }): Promise<void> {
  const name = game.title.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["game"];
  const save = new Blob([await fetchBackup(game.id)], { type: "application/octet-stream" });
  follow(save, { download: `${name.join("-")}.jsonl` });
}

/** A plain link cannot carry the token, so the page is fetched and then opened. */
export async function openSheet(token: string): Promise<void> {
  follow(await fetchTableSheet(token), { target: "_blank" });
}
