// A sheet is shown within the page, since an installed app has no tabs, and Safari opens none for a
// page that had to be fetched first.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { fileNameOf, saveAs } from "../server/files";
import { useAnswer } from "../server/useAnswer";
import { drawSheet, printInPlaceOfPage, readSheet, type Sheet } from "./sheet";
import "./SheetDialog.css";

function Preview({ sheet }: { sheet: Sheet }) {
  const paper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (paper.current) drawSheet(sheet, paper.current);
    return printInPlaceOfPage(sheet);
  }, [sheet]);
  return (
    <>
      <div class="row">
        <button type="button" class="button primary" onClick={() => print()}>
          <Icon name="print" /> Print
        </button>
        <button
          type="button"
          class="button"
          onClick={() => saveAs(fileNameOf(sheet.title, "html", "sheet"), sheet.file)}
        >
          <Icon name="download" /> Save as a file
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="sheet-preview" aria-label="The sheet" tabIndex={0}>
        <div ref={paper} class="sheet-paper" />
      </section>
    </>
  );
}

interface Props {
  fetchSheet: () => Promise<Blob>;
  onClose: () => void;
}

export function SheetDialog({ fetchSheet, onClose }: Props) {
  const { value: sheet, error } = useAnswer("sheet", () => fetchSheet().then(readSheet));
  return (
    <Dialog title="To print" class="sheet-dialog" onClose={onClose}>
      <Problem error={error} />
      {sheet ? <Preview sheet={sheet} /> : !error && <p class="muted">Setting out the sheet…</p>}
    </Dialog>
  );
}
