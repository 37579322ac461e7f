import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { RuleDialog } from "../components/RuleDialog";
import { textOf } from "../editor/tree";
import { capitalised } from "../text/words";
import type { Book } from "./book";
import { Faults, Labelled, problemsWithin } from "./Labelled";
import { entryIn, isOwn, nameIn, nounOf, renamed } from "./own";
import { OwnRuleFields, PublishedRuleFields } from "./RuleFields";
import { TypeFields } from "./TypeFields";

interface Props {
  book: Book;
  table: string;
  entryKey: string;
  /** Its name is then ready to be typed over. */
  isNew: boolean;
  onCopy: () => void;
  onDelete: () => void;
  onClose: () => void;
}

/** One special rule or type. Each change is kept at once, as on the rest of the page. */
export function OwnEditor({ book, table, entryKey, isNew, onCopy, onDelete, onClose }: Props) {
  const { workshop, whole } = book;
  const [rule, setRule] = useState<string | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const nameField = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    if (!isNew) return;
    nameField.current?.focus();
    nameField.current?.select();
  }, []);

  const typeTable = workshop.typeTables.find(({ key }) => key === table);
  const isClubs = isOwn(workshop.data, whole, table, entryKey);
  const problems = problemsWithin(book.problems, [table, entryKey]);
  const name = nameIn(whole, table, entryKey);
  const Fields = isClubs ? OwnRuleFields : PublishedRuleFields;
  return (
    <section class="stack house-editor" aria-label={`This ${nounOf(workshop, table)}`}>
      <div class="house-editor-head">
        <h2 ref={heading} tabIndex={-1}>
          {capitalised(name)}
        </h2>
        <button type="button" class="button" onClick={onClose}>
          Done
        </button>
      </div>
      <Faults problems={problems.filter(({ path }) => path.length === 2)} />
      {isClubs && (
        <Labelled
          label="Name"
          hint={`Armies and scenarios call it “${entryKey}”.`}
          problems={problems.filter(({ path }) => path[2] === "name")}
        >
          {(wiring) => (
            <input
              ref={nameField}
              class="field"
              {...wiring}
              autocomplete="off"
              value={textOf(entryIn(whole, table, entryKey).name ?? name)}
              onInput={({ currentTarget: { value } }) =>
                book.onChange(renamed(whole, workshop, table, entryKey, value))
              }
            />
          )}
        </Labelled>
      )}
      {typeTable ? (
        <TypeFields book={book} table={typeTable} typeKey={entryKey} onRule={setRule} />
      ) : (
        <Fields book={book} ruleKey={entryKey} />
      )}
      <div class="row">
        <button type="button" class="button" onClick={onCopy}>
          <Icon name="plus" size={16} /> Copy as a start
        </button>
        {isClubs && (
          <button type="button" class="button quiet" onClick={onDelete}>
            <Icon name="bin" size={16} /> Delete
          </button>
        )}
      </div>
      {rule && <RuleDialog id={rule} ledger={book.rulebook} onClose={() => setRule(null)} />}
    </section>
  );
}
