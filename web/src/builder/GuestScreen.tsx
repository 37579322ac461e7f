import { useEffect, useMemo, useState } from "preact/hooks";
import { edition } from "#edition";
import { Page } from "../app/Page";
import { go } from "../app/route";
import { tryToStore } from "../app/storage";
import { Icon } from "../components/Icon";
import { NeedsProgram } from "../components/NeedsProgram";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { listOf, textOf } from "../editor/tree";
import { PrintButton } from "../print/PrintButton";
import type { TextFile } from "../protocol/generated";
import { fetchCatalogue } from "../server/api";
import { fetchGuest, lastGuestKey } from "../server/builder";
import { fileNameOf, saveAs } from "../server/files";
import { useAnswer } from "../server/useAnswer";
import { checkArmy, fetchArmySheet } from "../server/workshop";
import { titled } from "../text/ruleSets";
import { counted } from "../text/words";
import { Builder } from "./Builder";
import { Editing } from "./Editing";
import {
  beginGuestArmy,
  forgetGuestArmy,
  type GuestArmy,
  GuestDraft,
  guestArmies,
  holdGuestArmy,
  nameOfArmy,
} from "./GuestDraft";
import { joined } from "./lines";
import { OfferDialog } from "./OfferDialog";
import { Start } from "./Start";

const stageWords: Record<GuestArmy["stage"], string> = {
  begun: "not offered yet",
  built: "not offered yet",
  offered: "offered to the host",
  revised: "changed since you offered it",
};

function OfferButton({ draft }: { draft: GuestDraft }) {
  const [isShown, show] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button primary builder-offer"
        disabled={listOf(draft.entry.value.units).length === 0}
        onClick={() => show(true)}
      >
        Offer to the host
      </button>
      {isShown && <OfferDialog draft={draft} onClose={() => show(false)} />}
    </>
  );
}

function GuestBuilder({ id, army }: { id: string; army: GuestArmy }) {
  const draft = useMemo(() => new GuestDraft(id, army), [id]);
  const editing = useMemo(() => new Editing(draft), [draft]);
  const { attempt, error } = useAttempt();
  const fetchFile = async (): Promise<TextFile> => ({
    name: fileNameOf(draft.name.value, "toml"),
    text: (await checkArmy({ army: draft.entry.value })).toml,
  });
  const download = () => fetchFile().then(({ name, text }) => saveAs(name, text));
  return (
    <>
      {!draft.isStored.value && (
        <Problem error="This browser’s storage is full or blocked, so the army lasts only until you close or reload the page. Download it, or offer it, before then" />
      )}
      <Problem error={error} />
      <Builder
        editing={editing}
        settings={
          <div class="row">
            <button type="button" class="button" onClick={() => attempt(download)}>
              <Icon name="download" /> Download
            </button>
            <PrintButton fetchSheet={async () => fetchArmySheet({ first: await fetchFile() })}>
              Cards to print
            </PrintButton>
            <small class="muted">Held in this browser, and {stageWords[army.stage]}.</small>
          </div>
        }
        finish={<OfferButton draft={draft} />}
      />
    </>
  );
}

function HeldArmies({ home }: { home: string }) {
  const [deleted, setDeleted] = useState<[string, GuestArmy]>();
  const armies = [...guestArmies.value].filter(([, { stage }]) => stage !== "begun");
  if (armies.length === 0 && !deleted) return null;
  return (
    <section class="stack" aria-label="Your armies">
      <h2>Your armies</h2>
      <ul class="builder-rows">
        {armies.map(([id, army]) => (
          <li key={id}>
            <a class="builder-open" href={`${home}/${id}`}>
              <span class="builder-line">
                <span>
                  <b>{nameOfArmy(army.entry)}</b>
                  <small class="muted">
                    {joined([
                      titled(textOf(army.entry.rules)),
                      counted(listOf(army.entry.units).length, "unit"),
                      stageWords[army.stage],
                    ])}
                  </small>
                </span>
              </span>
            </a>
            <button
              type="button"
              class="button quiet"
              aria-label={`Delete ${nameOfArmy(army.entry)}`}
              onClick={() => {
                forgetGuestArmy(id);
                setDeleted([id, army]);
              }}
            >
              <Icon name="bin" />
            </button>
          </li>
        ))}
      </ul>
      {deleted && (
        <p class="row" role="status">
          “{nameOfArmy(deleted[1].entry)}” is deleted.
          <button
            type="button"
            class="button"
            onClick={() => {
              holdGuestArmy(...deleted);
              setDeleted(undefined);
            }}
          >
            Undo
          </button>
        </p>
      )}
    </section>
  );
}

function Admitted({ token, id }: { token: string; id?: string }) {
  const home = `#/guest/${token}`;
  const { value, error } = useAnswer(token, () =>
    Promise.all([fetchGuest(token), fetchCatalogue()]),
  );
  const [guest, catalogue] = value ?? [];
  useEffect(() => {
    if (!guest) return;
    lastGuestKey.value = token;
    // A game's link acts for a seat, so it is left in no browser's storage.
    if (!guest.hasGame) tryToStore("club", token);
  }, [guest]);
  const army = id ? guestArmies.value.get(id) : undefined;
  return (
    <>
      <div class="page-title">
        <h1>Build an army</h1>
        {guest?.hasGame && <a href={`#/game/${token}`}>Back to the game</a>}
        {guest && id && <a href={home}>All your armies</a>}
      </div>
      <Problem error={error} />
      {error && guestArmies.value.size > 0 && (
        <p>Your armies are still in this browser, and any link from this host opens them.</p>
      )}
      {catalogue && id && army && <GuestBuilder key={id} id={id} army={army} />}
      {catalogue && !army && (
        <>
          {id && <p class="notice">That army has been deleted, or is held in another browser.</p>}
          <HeldArmies home={home} />
          <Start
            catalogue={catalogue}
            onBegin={(entry) => go(`${home}/${beginGuestArmy(entry)}`)}
          />
        </>
      )}
    </>
  );
}

/** The builder, for whoever has the club's link or a game's. */
export function GuestScreen({ token, id }: { token: string; id?: string }) {
  return (
    <Page title="Build an army">
      {edition.hasServer ? (
        <Admitted token={token} id={id} />
      ) : (
        <>
          <h1>Build an army</h1>
          <NeedsProgram>
            Here you are the host, and can <a href="#/build">build an army of your own</a>.
          </NeedsProgram>
        </>
      )}
    </Page>
  );
}
