// The special rules, troop types or nations: a list, or the one that is open.

import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { unusedName } from "../editor/names";
import { textOf } from "../editor/tree";
import { isSame } from "../protocol/entries";
import type { Entry } from "../protocol/generated";
import { alphabetical, capitalised, counted } from "../text/words";
import type { Book } from "./book";
import { difference } from "./changes";
import { copiedEffects } from "./effects";
import { problemsWithin } from "./Labelled";
import { OwnEditor } from "./OwnEditor";
import { entryIn, keysIn, nameIn, nounOf, ownKeys, removed, specialRules, withNew } from "./own";
import { gistOf } from "./words";
import "./own.css";

interface ListProps {
  book: Book;
  table: string;
  label: string;
  keys: string[];
  onOpen: (key: string) => void;
}

function Entries({ book: { whole, workshop, problems }, table, label, keys, onOpen }: ListProps) {
  if (keys.length === 0) return null;
  return (
    <ul class="house-entries" aria-label={label}>
      {keys.map((key) => {
        const { points } = entryIn(whole, table, key);
        const faults = problemsWithin(problems, [table, key]).length;
        return (
          <li key={key}>
            <button type="button" onClick={() => onOpen(key)}>
              <span>
                <b>{capitalised(nameIn(whole, table, key))}</b>{" "}
                {typeof points === "number" && (
                  <span class="muted">{counted(points, "point")} </span>
                )}
                {faults > 0 && <b class="house-faults">{counted(faults, "problem")} </b>}
                <small class="muted">{gistOf(whole, workshop, table, key)}</small>
              </span>
              <Icon name="next" size={16} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** The button that deleted it has gone, and the list may be far shorter than its form was. */
const takeFocus = (notice: HTMLElement | null) => notice?.focus();

interface Props {
  book: Book;
  table: string;
  /** The place in the table of the one that is open. */
  opened: number | null;
  onOpen: (place: number | null) => void;
  /** The places of those after it move up. */
  onDeleted: () => void;
}

export function OwnTable({ book, table, opened, onOpen, onDeleted }: Props) {
  const { whole, workshop } = book;
  const [newest, setNewest] = useState<number | null>(null);
  const [deleted, setDeleted] = useState<{ name: string; before: Entry; after: Entry } | null>(
    null,
  );
  const noun = nounOf(workshop, table);
  const keys = keysIn(whole, table);
  const own = ownKeys(workshop.data, whole, table);
  const nameOf = (key: string) => nameIn(whole, table, key);

  function add(name: string, entry: Entry) {
    book.onChange(withNew(whole, table, { name: unusedName(name, keys.map(nameOf)), ...entry }));
    setNewest(keys.length);
    onOpen(keys.length);
  }
  function copy(key: string) {
    const { name: _name, ledger: _ledger, ...entry } = entryIn(whole, table, key);
    const effects = copiedEffects(entry, whole);
    add(capitalised(nameOf(key)), table === specialRules ? { ...entry, effects } : entry);
  }
  function remove(key: string) {
    const after = removed(whole, workshop, table, key);
    setDeleted({ name: capitalised(nameOf(key)), before: whole, after });
    book.onChange(after);
    onDeleted();
  }
  function open(key: string) {
    setNewest(null);
    onOpen(keys.indexOf(key));
  }

  const openKey = keys[opened ?? -1];
  if (openKey !== undefined) {
    return (
      <OwnEditor
        key={opened}
        book={book}
        table={table}
        entryKey={openKey}
        isNew={opened === newest}
        onCopy={() => copy(openKey)}
        onDelete={() => remove(openKey)}
        onClose={() => onOpen(null)}
      />
    );
  }
  const published = keys.filter((key) => table === specialRules && !own.includes(key));
  // Once anything else has changed, going back would lose that.
  const changesIn = (data: Entry) => difference(workshop.data, data);
  const mayUndo = deleted && isSame(changesIn(deleted.after), changesIn(whole));
  return (
    <div class="stack house-own">
      {mayUndo && (
        <p ref={takeFocus} class="notice house-deleted" role="status" tabIndex={-1}>
          <span>{deleted.name} is deleted.</span>
          <button type="button" class="button" onClick={() => book.onChange(deleted.before)}>
            <Icon name="undo" size={16} /> Bring it back
          </button>
        </p>
      )}
      <Entries book={book} table={table} label={`Your ${noun}s`} keys={own} onOpen={open} />
      {own.length === 0 && (
        <p class="muted">
          {table === specialRules
            ? "A special rule adds to a roll, or has it rolled again, when its conditions hold."
            : `A ${noun} of your own is like another, but for what you change.`}
        </p>
      )}
      <button
        type="button"
        class="button"
        onClick={() => add(`New ${noun}`, table === specialRules ? {} : { like: textOf(keys[0]) })}
      >
        <Icon name="plus" size={16} /> New {noun}
      </button>
      {published.length > 0 && <h2 class="eyebrow">Published, to copy or reprice</h2>}
      <Entries
        book={book}
        table={table}
        label={`Published ${noun}s`}
        keys={alphabetical(published, nameOf)}
        onOpen={open}
      />
    </div>
  );
}
