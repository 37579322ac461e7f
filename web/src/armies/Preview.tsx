import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { go } from "../app/route";
import { buildFrom } from "../builder/start";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { HousePicker } from "../library/HousePicker";
import { filesOn } from "../library/library";
import type { Catalogue, Imported } from "../protocol/generated";
import { ApiError } from "../server/call";
import { useAnswer } from "../server/useAnswer";
import { titled } from "../text/ruleSets";
import { counted } from "../text/words";
import { Columns, type Explained } from "./Columns";
import { bestReading } from "./guess";
import { Keeping } from "./Keeping";
import { Listing, summaryOf } from "./Listing";
import { isSystem, namesItsRules } from "./lists";
import { type HouseChoices, houseFor, readWithOwnRules } from "./ownRules";
import { Picker } from "./Picker";
import { closePreview, filesOf, type Previewed, previews } from "./previews";
import { lastRuleSet, usualRuleSet } from "./ruleSet";
import { idsOf, without } from "./takenOut";

const encodings = [
  ["", "UTF-8"],
  ["windows-1252", "Western European (Windows-1252)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["macintosh", "Mac Roman"],
  ["utf-16", "Unicode text (UTF-16)"],
] as const;

/** What the player has said about how to read a list. */
interface Choices {
  encoding: string;
  sheet?: string;
  explained: Explained[];
  houses: HouseChoices;
}

/** `serial` tells one reading from another. */
function useReading(list: Previewed, catalogue: Catalogue, choices: Choices) {
  const { encoding, sheet, explained, houses } = choices;
  const columns = Object.fromEntries(explained.map(({ heading, key }) => [heading, key]));
  const given = namesItsRules(list.file) ? "" : lastRuleSet.value;
  const versions = filesOn("house-rules").map(({ name, version }) => [name, version]);
  const serial = JSON.stringify([given, choices, versions]);
  const read = (ruleSet: string, how = {}) =>
    readWithOwnRules(list, { ruleSet, encoding, sheet, ...how }, houses);
  const answer = useAnswer(serial, async () => {
    // An answer about a column changes the guess only if no rules read the list without it.
    const guess = async () =>
      (await bestReading(catalogue, read)) ??
      bestReading(catalogue, (ruleSet) => read(ruleSet, { columns }));
    const guessed = given === null ? (await guess())?.ruleSet : undefined;
    const army = await read(guessed ?? usualRuleSet(catalogue), { columns });
    return { army, guessed, serial };
  });
  // The rules may have been chosen long ago, for another army.
  const best = useAnswer(serial, async () => (given ? bestReading(catalogue, read) : undefined));
  const isBettered =
    !answer.isPending &&
    !best.isPending &&
    best.value?.ruleSet !== given &&
    (best.value?.units.length ?? 0) > (answer.value?.army.units.length ?? 0);
  // The choices that a list offers stay when one of them fails, so that it can be undone.
  const lastRead = useRef<Imported | undefined>(undefined);
  lastRead.current = answer.value?.army ?? lastRead.current;
  return { ...answer, lastRead: lastRead.current, better: isBettered ? best.value : undefined };
}

/** The army that is left when the player has taken out what he does not want. */
function useTrimming(reading?: { army: Imported; serial: string }) {
  const [takenOut, setTakenOut] = useState<string[]>([]);
  const ids = reading ? idsOf(reading.army) : [];
  const isOut = ids.map((id) => takenOut.includes(id));
  const isWhole = !isOut.includes(true);
  const trimmed = useAnswer(`${reading?.serial} ${isOut}`, async () =>
    reading && !isWhole ? without(reading.army, isOut) : undefined,
  );
  return {
    army: isWhole ? reading?.army : (trimmed.value ?? reading?.army),
    error: isWhole ? undefined : trimmed.error,
    isReady: isWhole || (!trimmed.isPending && !trimmed.error && isOut.includes(false)),
    isOut,
    toggle: (place: number) => setTakenOut(ids.filter((_, at) => isOut[at] !== (at === place))),
  };
}

/** The preview asks about unread columns at its top, so it leaves out the note of them. */
const isOfUnreadColumns = (note: string) => note.includes("Columns that are not read: ");

/** A column that is not read may be the one that every row needs. */
const awaitsColumns = ({ units, unread }: Imported) => units.length === 0 && unread.length > 0;

function Remarks({ army, isGuessed }: { army: Imported; isGuessed: boolean }) {
  if (awaitsColumns(army)) {
    return <p>No row gives a unit yet. Say what the columns hold, or choose other rules above.</p>;
  }
  return (
    <>
      {isGuessed && <p>These rules fit the list best. If it is for others, choose them above.</p>}
      {army.isCatalogue && <p>This is a list of units to pick from, and not yet an army.</p>}
      {army.skipped.length > 0 && (
        <p class="notice">
          {counted(army.skipped.length, "entry was", "entries were")} skipped. The reasons are below
          the units.
        </p>
      )}
      {army.offer && <p class="notice">{army.offer} Keep it, and you can accept that.</p>}
    </>
  );
}

function BetterRules({ reading: { ruleSet, units } }: { reading: Imported }) {
  return (
    <div class="notice stack">
      <p>
        This looks like a list for {titled(ruleSet)}, under which it gives{" "}
        {counted(units.length, "unit")}.
      </p>
      <div class="row">
        <button
          type="button"
          class="button"
          onClick={() => {
            lastRuleSet.value = ruleSet;
          }}
        >
          Read it for {titled(ruleSet)}
        </button>
      </div>
    </div>
  );
}

interface Props {
  list: Previewed;
  catalogue: Catalogue;
  /** Told the rules that a spreadsheet seems to be for. */
  onGuess: (ruleSet: string) => void;
  /** In place of the usual ways to go on. */
  actions?: (army: Imported, isPending: boolean) => ComponentChildren;
}

export function Preview({ list, catalogue, onGuess, actions }: Props) {
  const [choices, setChoices] = useState<Choices>({ encoding: "", explained: [], houses: {} });
  const choose = (changes: Partial<Choices>) => setChoices({ ...choices, ...changes });
  const { value, error, isPending, lastRead, better } = useReading(list, catalogue, choices);
  const { army, isOut, toggle, ...trimming } = useTrimming(value);
  const guessed = value?.guessed;
  useEffect(() => (guessed ? onGuess(guessed) : undefined), [guessed]);

  // On a phone it opens below the fold.
  const panel = useRef<HTMLElement>(null);
  const hasAnswer = lastRead !== undefined || error !== undefined;
  useLayoutEffect(() => {
    if (previews.peek()[0] === list) panel.current?.scrollIntoView({ block: "nearest" });
  }, [hasAnswer]);

  function leave(address: string) {
    closePreview(list);
    if (previews.peek().length === 0) go(address);
  }

  const isSheet = !namesItsRules(list.file);
  const isWaiting = error !== undefined && isSystem(list.file);
  const isMisread = error instanceof ApiError && error.failure.isMisread;
  const ruleSet = army?.ruleSet ?? (isSheet ? usualRuleSet(catalogue) : lastRead?.ruleSet);
  const canGoOn = army !== undefined && !awaitsColumns(army);
  const names = filesOf(list).map(({ name }) => name);
  return (
    <section
      ref={panel}
      class="panel stack"
      aria-label={previews.value.length > 1 ? `Preview of ${list.file.name}` : "Preview"}
      aria-busy={isPending}
    >
      <div class="army-head">
        <div>
          <h2>{army?.name ?? list.file.name}</h2>
          <p class="muted" role="status">
            {isPending && "Reading…"}
            {!isPending && army && `${summaryOf(army)} · ${names.join(", ")}`}
            {!isPending &&
              error &&
              isSheet &&
              `Read as a list for ${titled(usualRuleSet(catalogue))}, which is chosen above.`}
          </p>
        </div>
        <button
          type="button"
          class="button quiet"
          aria-label="Close the preview"
          onClick={() => closePreview(list)}
        >
          <Icon name="close" />
        </button>
      </div>
      {better && <BetterRules reading={better} />}
      {isWaiting ? (
        <p class="notice">This is a game system. Drop its catalogue too, and both will be read.</p>
      ) : (
        <Problem error={error ?? trimming.error} />
      )}
      <Columns
        unread={army?.unread ?? []}
        keys={lastRead?.columnKeys ?? []}
        explained={choices.explained}
        onChange={(explained) => choose({ explained })}
      />
      {army && <Remarks army={army} isGuessed={guessed !== undefined} />}
      <div class="army-fields">
        {(isMisread || choices.encoding !== "") && (
          <Picker
            label="Read the text as"
            options={encodings}
            value={choices.encoding}
            onChange={(encoding) => choose({ encoding })}
          />
        )}
        {lastRead?.sheets && (
          <Picker
            label="Sheet"
            options={lastRead.sheets.map((name) => [name, name])}
            value={choices.sheet ?? lastRead.sheets[0] ?? ""}
            onChange={(sheet) => choose({ sheet, explained: [] })}
          />
        )}
        {ruleSet && hasAnswer && (
          <HousePicker
            label="House rules that it may name"
            ruleSet={ruleSet}
            value={houseFor(ruleSet, choices.houses)}
            onChange={(name) => choose({ houses: { ...choices.houses, [ruleSet]: name } })}
          />
        )}
      </div>
      {canGoOn && actions?.(army, isPending || !trimming.isReady)}
      {canGoOn && !actions && (
        <Keeping
          army={army}
          isPending={isPending || !trimming.isReady}
          onKept={leave}
          onBuild={() => {
            buildFrom(army);
            closePreview(list);
          }}
        />
      )}
      {army && value && (
        <Listing
          army={{
            ...army,
            units: value.army.units,
            notes: army.notes.filter((note) => !isOfUnreadColumns(note)),
          }}
          showsOffers
          trimming={army.isCatalogue || !canGoOn ? undefined : { isOut, toggle }}
        />
      )}
    </section>
  );
}
