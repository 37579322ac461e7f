import type { StudySummary, TextFile } from "../protocol/generated";
import { fetchBackup, fetchStudyFile } from "./api";

/** Long enough for a player to answer Safari, which asks before it reads the file. */
const lifetime = 10 * 60_000;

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

/** Unlike opening a tab, this is allowed after an `await`, when the tap that asked for it is past. */
export function saveAs(name: string, contents: BlobPart): void {
  // With any other type, a browser may show the file or add to its name.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), lifetime);
}

export async function downloadGame(game: { id: string; title: string }): Promise<void> {
  saveAs(fileNameOf(game.title, "jsonl", "game"), await fetchBackup(game.id));
}

export async function downloadStudy(study: StudySummary, file: "report" | "games"): Promise<void> {
  const name = fileNameOf(study.title, file === "report" ? "html" : "csv", "study");
  saveAs(name, await fetchStudyFile(study.token, file));
}
