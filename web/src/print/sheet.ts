import { coverAddress } from "../app/route";

/** A page to print, as the engine wrote it. */
export interface Sheet {
  file: Blob;
  title: string;
  /** Its style and its body. */
  parts: Element[];
}

/** The engine has escaped every name in it, and what DOMParser makes runs no script. */
export async function readSheet(file: Blob): Promise<Sheet> {
  const page = new DOMParser().parseFromString(await file.text(), "text/html");
  return { file, title: page.title, parts: [...page.querySelectorAll("style, body")] };
}

/**
 * A shadow root keeps the sheet's style and the page's apart. The Content-Security-Policy admits
 * that style by its hash, so it must go in unchanged.
 */
export function drawSheet({ parts }: Sheet, paper: HTMLElement): void {
  const root = paper.shadowRoot ?? paper.attachShadow({ mode: "open" });
  root.replaceChildren(...parts.map((part) => document.importNode(part, true)));
}

/**
 * Makes the sheet all that the browser prints, and returns how to stop. It needs a copy of its own,
 * since what is in a dialog does not break into pages.
 */
export function printInPlaceOfPage(sheet: Sheet): () => void {
  const { body, title } = document;
  const copy = Object.assign(document.createElement("div"), { className: "sheet-paper printed" });
  drawSheet(sheet, copy);
  body.append(copy);
  body.classList.add("prints-sheet");
  // The browser heads each page with the title and the address.
  document.title = sheet.title;
  const uncoverAddress = coverAddress();
  return () => {
    uncoverAddress();
    copy.remove();
    body.classList.remove("prints-sheet");
    if (document.title === sheet.title) document.title = title;
  };
}
