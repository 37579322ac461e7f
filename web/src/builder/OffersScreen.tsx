import { useState } from "preact/hooks";
import { HostPage } from "../app/HostPage";
import { go } from "../app/route";
import { Problem } from "../components/Problem";
import { Unenforced } from "../components/Unenforced";
import { useAttempt } from "../components/useAttempt";
import { entriesOf, textOf } from "../editor/tree";
import {
  deleteFile,
  fetchEntry,
  fileAt,
  filesOn,
  refreshLibrary,
  useLibrary,
} from "../library/library";
import { pageOf } from "../library/places";
import type { LibraryFile } from "../protocol/generated";
import { takeOffer } from "../server/builder";
import { useAnswer } from "../server/useAnswer";
import { titled } from "../text/ruleSets";
import { counted } from "../text/words";
import { copiesIn, divisionOf } from "./edits";
import { InviteMember } from "./InviteMember";
import { LimitList } from "./LimitList";
import { CommanderLine, Faults, joined, nameOfUnit, Summary, UnitLine } from "./lines";
import { brokenIn, pointsText } from "./Tally";
import { type Checked, checkNow } from "./useCheck";
import "./builder.css";

function Members({ checked: { asked, check } }: { checked: Checked }) {
  return (
    <ul class="builder-rows">
      {entriesOf(asked.commanders).map((entry, place) => (
        <li key={place}>
          <CommanderLine
            name={textOf(entry.name)}
            commander={check.commanders[place] ?? null}
            remark={divisionOf(entry)}
          />
        </li>
      ))}
      {copiesIn(asked).map(({ fingerprint, entry, places }) => {
        const unit = check.units[places[0]] ?? null;
        return (
          <li key={fingerprint}>
            <UnitLine
              name={`${places.length} × ${nameOfUnit(entry, unit)}`}
              unit={unit}
              remark={divisionOf(entry)}
            >
              <Unenforced rules={unit?.unenforced} />
            </UnitLine>
            <Summary unit={unit} />
            <small class="builder-summary muted">{unit?.working}</small>
          </li>
        );
      })}
    </ul>
  );
}

function Review({ offer }: { offer: LibraryFile }) {
  const { attempt, isBusy, error } = useAttempt();
  const [firstVersion] = useState(offer.version);
  const read = useAnswer(offer.version, async () => {
    const { file, entry } = await fetchEntry(offer);
    return { version: file.version, checked: await checkNow(entry, "") };
  });
  const seen = read.value;
  const broken = seen ? brokenIn(seen.checked.check).length : 0;
  async function take(version: string) {
    const army = await takeOffer(offer.name, version).finally(refreshLibrary);
    go(pageOf(army));
  }
  const decline = () => deleteFile(offer).then(() => go("#/offers"));
  return (
    <>
      {seen && (
        <p>
          {joined([
            titled(offer.ruleSet ?? ""),
            counted(seen.checked.check.units.length, "unit"),
            pointsText(seen.checked.check),
            broken > 0 && `${counted(broken, "limit")} broken`,
          ])}
        </p>
      )}
      {seen && seen.version !== firstVersion && (
        <p class="notice" role="status">
          A newer version has just come, and this is it.
        </p>
      )}
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={!seen || isBusy}
          onClick={() => seen && attempt(() => take(seen.version))}
        >
          Take it into the library
        </button>
        <button type="button" class="button" disabled={isBusy} onClick={() => attempt(decline)}>
          Decline
        </button>
      </div>
      <Problem error={error ?? read.error} />
      {seen && (
        <div class="builder-review">
          <section class="stack" aria-label="The limits">
            <h2>The limits</h2>
            <Faults problems={seen.checked.check.problems} />
            <LimitList limits={seen.checked.check.limits} />
            <small class="muted">
              The limits and prices are those in the member’s file, which he can change.
            </small>
          </section>
          <section class="stack" aria-label="The army">
            <h2>The army</h2>
            <Members checked={seen.checked} />
          </section>
        </div>
      )}
    </>
  );
}

function Waiting() {
  const offers = filesOn("offers");
  return (
    <>
      {offers.length === 0 && <p>No offer is waiting.</p>}
      <ul class="builder-rows" aria-label="Offers">
        {offers.map((offer) => (
          <li key={offer.name}>
            <a class="builder-open" href={pageOf(offer)}>
              <span class="builder-line">
                <span>
                  <b>{offer.name}</b>
                  <small class="muted">
                    {joined([
                      titled(offer.ruleSet ?? ""),
                      counted(offer.units ?? 0, "unit"),
                      counted(offer.points ?? 0, "point"),
                    ])}
                  </small>
                </span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <p class="muted">
        An offer that you decline goes to the bin in your <a href="#/library">library</a>.
      </p>
    </>
  );
}

/** The armies that guests have offered, or with a `name`, one of them. */
export function OffersScreen({ name }: { name: string }) {
  const { library, error } = useLibrary();
  const offer = fileAt({ kind: "offers", name });
  return (
    <HostPage
      title={name || "Offers"}
      aside={name ? <a href="#/offers">All offers</a> : <InviteMember />}
    >
      {() => (
        <>
          <Problem error={error} />
          {offer && <Review key={name} offer={offer} />}
          {library && name && !offer && (
            <p class="notice">It has been taken, declined, or offered under another name.</p>
          )}
          {library && !offer && <Waiting />}
        </>
      )}
    </HostPage>
  );
}
