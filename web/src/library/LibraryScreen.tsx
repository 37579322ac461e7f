import { useState } from "preact/hooks";
import { edition } from "#edition";
import { HostPage } from "../app/HostPage";
import { receive } from "../armies/previews";
import { BackupPanel } from "../backups/BackupPanel";
import { givenBackup, isSurelyBackup } from "../backups/backups";
import { Stranded } from "../backups/Stranded";
import { Problem } from "../components/Problem";
import { FileButton } from "../home/FileButton";
import { useDropOfMany } from "../home/useDrop";
import { StudyList } from "../lab/StudyList";
import type { LibraryFile, Shelf } from "../protocol/generated";
import { Arrivals } from "./Arrivals";
import { Bin } from "./Bin";
import { FileList } from "./FileList";
import { factsOf } from "./facts";
import { useLibrary } from "./library";
import { shortcuts } from "./shortcuts";
import "./library.css";

/** With fewer, they can all be seen at a glance. */
const filesWorthFiltering = 8;

const shelves: { kind: Shelf; href: string; invitation: string }[] = [
  { kind: "armies", href: "#/armies", invitation: "Build or bring an army" },
  { kind: "scenarios", href: "#/editor", invitation: "Make a scenario" },
  { kind: "house-rules", href: "#/house", invitation: "Write house rules" },
];

/** Without case or accents. */
const bare = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function hasAll(file: LibraryFile, words: string[]): boolean {
  const text = bare(`${file.name} ${factsOf(file)} ${file.problem ? "draft" : ""}`);
  return words.every((word) => text.includes(word));
}

function add(files: File[]) {
  givenBackup.value = files.find(isSurelyBackup);
  const others = files.filter((file) => file !== givenBackup.value);
  if (others.length > 0) receive(others, { previewsArmyFiles: false });
}

function Shelves() {
  const { library, error } = useLibrary();
  const [filter, setFilter] = useState("");
  const isDropping = useDropOfMany(add);
  if (!library) return <Problem error={error} />;
  const words = bare(filter).split(/\s+/).filter(Boolean);
  const passes = (file: LibraryFile) => hasAll(file, words);
  const isFiltered = words.length > 0;
  return (
    <div class="file-shelves" data-dropping={isDropping}>
      <p class="muted">
        {edition.hasServer
          ? "These are kept with your games, and are the same on each of your devices."
          : "These are kept with your games, on this device."}
      </p>
      <Problem error={error} />
      <Arrivals place="library" />
      {(library.files.length >= filesWorthFiltering || filter) && (
        <input
          type="search"
          class="field"
          aria-label="Filter the library"
          placeholder="Filter by name, rule set or side"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      {isFiltered && !library.files.some(passes) && <p role="status">Nothing matches.</p>}
      <FileList kind="offers" only={passes} />
      {shelves.map(({ kind, href, invitation }) => (
        <FileList
          key={kind}
          kind={kind}
          only={passes}
          extras={shortcuts}
          empty={
            !isFiltered && (
              <>
                None yet. <a href={href}>{invitation}</a>, or drop a file here.
              </>
            )
          }
        />
      ))}
      <StudyList title="Studies" />
      <Stranded />
      <Bin files={library.bin} />
      <BackupPanel />
    </div>
  );
}

export function LibraryScreen() {
  const adder = (
    <FileButton accept=".toml" onFiles={add}>
      Add a file…
    </FileButton>
  );
  return (
    <HostPage title="Library" aside={adder}>
      {() => <Shelves />}
    </HostPage>
  );
}
