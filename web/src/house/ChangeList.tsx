import { Icon } from "../components/Icon";
import { Origin } from "../components/Origin";
import { Problem } from "../components/Problem";
import { RuleWords } from "../components/RuleWords";
import type { Entry, Rule } from "../protocol/generated";
import { plain, sentence } from "../text/words";
import type { Book } from "./book";
import { merged, without } from "./changes";
import { keysIn, type Spot } from "./own";
import { described, nameOf } from "./words";

interface Props {
  book: Book;
  changes: Entry;
  touched: Rule[];
  onOpen: (spot: Spot) => void;
}

/** What has been changed, and the rules that now read differently. */
export function ChangeList({ book, changes, touched, onOpen }: Props) {
  const { workshop, whole } = book;
  const all = described(changes, workshop);
  const problems = book.problems.map(({ path, text }) =>
    plain(path.length > 0 ? `${nameOf(path)}: ${text}` : text),
  );
  function press(keys: string[], isOwn: boolean) {
    const [table = "", key = ""] = keys;
    if (isOwn) onOpen({ table, place: keysIn(whole, table).indexOf(key) });
    else book.onChange(merged(workshop.data, without(changes, keys)));
  }
  return (
    <section class="panel stack" aria-label="Your changes">
      <h2>Your changes</h2>
      {all.length === 0 ? (
        <p class="muted">
          None yet. Change a number, or write a special rule, and the odds will follow.
        </p>
      ) : (
        <ul class="house-changes">
          {all.map(({ keys, title, value, remark, isOwn }) => (
            <li key={keys.join(".")}>
              <span>
                {title}: <b>{value}</b> <span class="muted">{remark}</span>
              </span>
              <button
                type="button"
                class="button quiet"
                aria-label={isOwn ? `Edit ${value}` : `Undo ${title}`}
                title={isOwn ? "Edit" : "Put back"}
                onClick={() => press(keys, isOwn)}
              >
                <Icon name={isOwn ? "pencil" : "undo"} size={16} />
              </button>
            </li>
          ))}
        </ul>
      )}
      <Problem error={problems.map(sentence).join("\n")} />
      {all.length > 0 && touched.length > 0 && (
        <div>
          <h3 class="eyebrow">The rules as they now read</h3>
          <ul class="house-rules" aria-label="Rules touched">
            {touched.map((rule) => (
              <li key={rule.id}>
                <b>{rule.id}</b>{" "}
                <span>
                  <RuleWords rule={rule} /> <Origin origin={rule.origin} />
                </span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
