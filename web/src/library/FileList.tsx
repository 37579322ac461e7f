import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import type { BinnedFile, LibraryFile, Shelf } from "../protocol/generated";
import { alphabetical } from "../text/words";
import { justDeleted, restore } from "./actions";
import { FileActions } from "./FileActions";
import { dateOf, factsOf, joined, problemOf, shelfWords } from "./facts";
import { filesOn, useLibrary } from "./library";
import { pageOf } from "./places";
import "./library.css";

interface RowProps {
  file: LibraryFile;
  /** The row that a player has just made takes the focus, and so comes into sight. */
  isFresh: boolean;
  onFresh: (name: string) => void;
  children: ComponentChildren;
}

function FileRow({ file, isFresh, onFresh, children }: RowProps) {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => (isFresh ? link.current?.focus() : undefined), [isFresh]);
  return (
    <li class="file-row">
      <div class="file-about">
        <h3>
          <a ref={link} href={pageOf(file)}>
            {file.name}
          </a>
        </h3>
        <p class="muted">{joined([factsOf(file), dateOf(file)])}</p>
        {file.problem && (
          <p class="file-draft">
            <b>Draft</b> {problemOf(file)}
          </p>
        )}
      </div>
      {children && <div class="row">{children}</div>}
      <FileActions file={file} onRenamed={onFresh} onCopied={onFresh} />
    </li>
  );
}

/** Stands where the file stood, so that the way back is under the finger that deleted it. */
function DeletedRow({ file, onFresh }: { file: BinnedFile; onFresh: (name: string) => void }) {
  const { attempt, isBusy, error } = useAttempt();
  const undo = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => undo.current?.focus(), []);
  return (
    <li class="file-row">
      <p class="file-about muted" role="status">
        “{file.name}” is in the <a href="#/library?bin">bin</a>.
      </p>
      <button
        ref={undo}
        type="button"
        class="button"
        aria-label={`Undo deleting ${file.name}`}
        disabled={isBusy}
        onClick={() => attempt(async () => onFresh((await restore(file.id)).name))}
      >
        Undo
      </button>
      <Problem error={error} />
    </li>
  );
}

interface Props {
  kind: Shelf;
  /** Its heading. */
  title?: string;
  /** Only the files for these rules. */
  ruleSet?: string;
  /** Only the files that pass. */
  only?: (file: LibraryFile) => boolean;
  /** Said when there are no files. Without it, nothing at all is drawn then. */
  empty?: ComponentChildren;
  /** More buttons for a file's row. */
  extras?: (file: LibraryFile) => ComponentChildren;
}

/** The library's files of one kind, with all that can be done to each. */
export function FileList({ kind, title = shelfWords[kind].title, ...props }: Props) {
  const { ruleSet, only = () => true, empty, extras } = props;
  const { library, error } = useLibrary();
  const [fresh, setFresh] = useState<string>();
  useEffect(
    () => () => {
      justDeleted.value = justDeleted.peek().filter((file) => file.kind !== kind);
    },
    [kind],
  );
  if (!library) return <Problem error={error} />;

  const deleted = justDeleted.value.filter(
    (file) => file.kind === kind && library.bin.some(({ id }) => id === file.id),
  );
  const files = [...filesOn(kind, ruleSet).filter(only), ...deleted];
  if (files.length === 0 && !empty) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      {files.length === 0 ? (
        <p class="muted">{empty}</p>
      ) : (
        <ul class="panel file-list" aria-label={title}>
          {alphabetical(files, ({ name }) => name).map((file) =>
            "id" in file ? (
              <DeletedRow key={`/${file.id}`} file={file} onFresh={setFresh} />
            ) : (
              <FileRow key={file.name} file={file} isFresh={file.name === fresh} onFresh={setFresh}>
                {extras?.(file)}
              </FileRow>
            ),
          )}
        </ul>
      )}
    </section>
  );
}
