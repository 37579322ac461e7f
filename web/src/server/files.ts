import type { StudySummary, TextFile } from "../protocol/generated";
import { fetchBackup, fetchStudyFile, fetchTableSheet } from "./api";

/** Long enough for the browser to have read the file, and for a reload of the sheet. */
const lifetime = 10 * 60_000;

function follow(blob: Blob, how: Partial<Pick<HTMLAnchorElement, "download" | "target">>): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, ...how }).click();
  setTimeout(() => URL.revokeObjectURL(href), lifetime);
}

const stemOf = (title: string, otherwise: string) =>
  title
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.join("-") ?? otherwise;

/** The name of a file that holds the thing with this title. */
export const fileNameOf = (title: string, extension: string, otherwise = "untitled") =>
  `${stemOf(title, otherwise)}.${extension}`;

export async function readTextFile(file: File): Promise<TextFile> {
  const bytes = await file.arrayBuffer();
  try {
    return { name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8, and open it again`);
  }
}

export function saveAs(name: string, contents: BlobPart): void {
  follow(new Blob([contents], { type: "application/octet-stream" }), { download: name });
}

export const openInTab = (page: Blob) => follow(page, { target: "_blank" });

export async function downloadGame(game: { id: string; title: string }): Promise<void> {
  const save = new Blob([await fetchBackup(game.id)], { type: "application/octet-stream" });
  follow(save, { download: `${stemOf(game.title, "game")}.jsonl` });
}

export async function downloadStudy(study: StudySummary, file: "report" | "games"): Promise<void> {
  const download = `${stemOf(study.title, "study")}.${file === "report" ? "html" : "csv"}`;
  follow(await fetchStudyFile(study.token, file), { download });
}

/** A plain link cannot carry the token, so the page is fetched and then opened. */
export async function openSheet(token: string): Promise<void> {
  openInTab(await fetchTableSheet(token));
}
