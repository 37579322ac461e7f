import { useLayoutEffect, useRef } from "preact/hooks";
import { go } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import type { Imported } from "../protocol/generated";
import { ApiError } from "../server/call";
import { saveAs } from "../server/files";
import { useAnswer } from "../server/useAnswer";
import { titled } from "../text/ruleSets";
import { counted } from "../text/words";
import { fileOf, type KeptArmy, keepArmy, keptFor } from "./kept";
import { Listing, summaryOf } from "./Listing";
import { namesItsRules, offered } from "./lists";
import { readWithOwnRules } from "./ownRules";

const encodings = [
  ["", "UTF-8"],
  ["windows-1252", "Western European (Windows-1252)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["macintosh", "Mac Roman"],
  ["utf-16", "Unicode text (UTF-16)"],
] as const;

function close() {
  offered.value = null;
}

function Keeping({ army }: { army: Imported }) {
  const { attempt, error } = useAttempt();
  const namesake = keptFor(army.ruleSet).find(({ name }) => name === army.name);
  const file = fileOf(army);
  const keep = (replaced?: KeptArmy) =>
    attempt(async () => {
      go(`#/armies/${keepArmy(army, replaced)}`);
      close();
    });
  return (
    <>
      <div class="row">
        <button type="button" class="button primary" onClick={() => keep()}>
          Keep this army
        </button>
        {namesake && (
          <button type="button" class="button" onClick={() => keep(namesake)}>
            Replace the kept one of this name
          </button>
        )}
        <button type="button" class="button" onClick={() => saveAs(file.name, file.text)}>
          <Icon name="download" /> Save as TOML
        </button>
      </div>
      <Problem error={error} />
    </>
  );
}

interface Props {
  file: File;
  /** For a spreadsheet. */
  ruleSet: string;
  isGuessed: boolean;
  /** Empty for UTF-8. */
  encoding: string;
  onEncoding: (encoding: string) => void;
}

export function Preview({ file, ruleSet, isGuessed, encoding, onEncoding }: Props) {
  const isSheet = !namesItsRules(file);
  const read = useAnswer(`${isSheet && ruleSet} ${encoding}`, () =>
    readWithOwnRules(file, ruleSet, encoding),
  );
  const { value: army, error } = read.isPending ? { value: undefined, error: undefined } : read;
  const isMisread = encoding !== "" || (error instanceof ApiError && error.failure.isMisread);

  // On a phone it opens below the fold.
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), []);

  return (
    <section ref={panel} class="panel stack" aria-label="Preview" aria-busy={read.isPending}>
      <div class="army-head">
        <div>
          <h2>{army?.name ?? file.name}</h2>
          <p class="muted" role="status">
            {read.isPending && "Reading…"}
            {army && `${summaryOf(army.ruleSet, army.units.length, army.points)} · ${file.name}`}
            {error && isSheet && `Read as a list for ${titled(ruleSet)}, which is chosen above.`}
          </p>
        </div>
        <button type="button" class="button quiet" aria-label="Close the preview" onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <Problem error={error} />
      {army && isGuessed && (
        <p>These rules fit the list best. If it is for others, choose them above.</p>
      )}
      {army && army.skipped.length > 0 && (
        <p class="notice">
          {counted(army.skipped.length, "entry was", "entries were")} skipped. The reasons are below
          the units.
        </p>
      )}
      {army?.offer && <p class="notice">{army.offer} Keep it, and you can accept that.</p>}
      {isMisread && (
        <label class="army-field">
          <span class="eyebrow">Read the text as</span>
          <select
            class="field"
            value={encoding}
            onChange={(event) => onEncoding(event.currentTarget.value)}
          >
            {encodings.map(([name, title]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
      {army && army.units.length > 0 && <Keeping army={army} />}
      {army && <Listing army={army} />}
    </section>
  );
}
