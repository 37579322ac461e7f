// #/armies/NAME?house=NAME&enemy=ID holds all that the screen shows.

import { useLayoutEffect } from "preact/hooks";
import { HostPage } from "../app/HostPage";
import { amend, go, route } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useDropOfMany } from "../home/useDrop";
import { FileActions } from "../library/FileActions";
import { factsOf, problemOf } from "../library/facts";
import { HousePicker } from "../library/HousePicker";
import { fileNow, useLibrary } from "../library/library";
import { readFile } from "../library/OpenFile";
import { battleWith, builderOf, ownArmyId, pageOf, underHouse } from "../library/places";
import { PrintButton } from "../print/PrintButton";
import type { Catalogue, LibraryFile } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { fetchArmySheet } from "../server/workshop";
import { contendersFor, fetchShipped, houseVersion, readHouse } from "./contenders";
import { Listing, summaryOf } from "./Listing";
import { readArmy } from "./lists";
import { Offer } from "./Offer";
import { receive } from "./previews";
import { Trials } from "./Trials";
import "./armies.css";

function addressOf(name: string, changes: Record<string, string> = {}): string {
  const all = Object.entries({ ...Object.fromEntries(route.value.query), ...changes });
  const query = new URLSearchParams(all.filter(([, value]) => value !== "")).toString();
  return pageOf({ kind: "armies", name }) + (query && `?${query}`);
}

const Management = ({ file }: { file: LibraryFile }) => (
  <FileActions
    file={file}
    onRenamed={(name) => amend(addressOf(name))}
    onCopied={(name) => go(addressOf(name))}
    onDeleted={() => go("#/armies")}
  />
);

function Draft({ file }: { file: LibraryFile }) {
  return (
    <>
      <div class="army-actions row">
        <p class="muted">{factsOf(file)}</p>
        <Management file={file} />
      </div>
      <section class="notice stack" aria-label="Draft">
        <p>This army is a draft, and cannot take the field yet.</p>
        <p class="army-wrap">{problemOf(file)}</p>
      </section>
      <p>
        <a class="button primary" href={builderOf(file.name)}>
          <Icon name="pencil" /> Finish it in the builder
        </a>
      </p>
    </>
  );
}

interface Props {
  file: LibraryFile;
  ruleSet: string;
  catalogue: Catalogue;
}

function Army({ file, ruleSet, catalogue }: Props) {
  const house = route.value.query.get("house") ?? "";
  const set = (changes: Record<string, string>) => amend(addressOf(file.name, changes));
  const read = async () => ({ first: await readFile(file), house: await readHouse(house) });
  const army = useAnswer(`${file.version} ${house} ${houseVersion(house)}`, () =>
    read().then(({ first, house }) => readArmy(first, { house })),
  );
  const shipped = useAnswer(ruleSet, () => fetchShipped(ruleSet, catalogue));
  const among = shipped.value ? contendersFor(ruleSet, shipped.value) : [];
  const own = among.find(({ id }) => id === ownArmyId(file.name));
  return (
    <>
      <div class="army-actions row">
        <p class="muted">{army.value ? summaryOf(army.value) : factsOf(file)}</p>
        <Management file={file} />
      </div>
      <div class="army-uses">
        <div class="row">
          <a class="button primary" href={battleWith(ruleSet, file.name, house)}>
            <Icon name="swords" /> Quick battle
          </a>
          <a class="button" href={underHouse(builderOf(file.name), house)}>
            <Icon name="pencil" /> Edit
          </a>
          <PrintButton fetchSheet={() => read().then(fetchArmySheet)}>Cards to print</PrintButton>
        </div>
        <HousePicker ruleSet={ruleSet} value={house} onChange={(name) => set({ house: name })} />
      </div>
      <Problem error={army.error ?? shipped.error} />
      {army.value?.offer && !army.isPending && (
        <Offer file={file} house={house} offer={army.value.offer} />
      )}
      {army.value && (
        <section class="panel stack" aria-label="The army" aria-busy={army.isPending}>
          <h2 class="visually-hidden">The army</h2>
          <Listing army={army.value} />
        </section>
      )}
      {army.value && shipped.value && own && (
        <Trials
          own={own}
          units={army.value.units}
          among={among}
          house={house}
          hasMatchUps={shipped.value.workshop.hasMatchUps}
          onEnemy={(enemy) => set({ enemy })}
        />
      )}
    </>
  );
}

export function ArmyScreen({ name }: { name: string }) {
  const { library, error } = useLibrary();
  useDropOfMany(receive);
  // The list that leads here may have been scrolled a long way.
  useLayoutEffect(() => scrollTo(0, 0), []);
  const file = fileNow({ kind: "armies", name });
  // The address follows a new name, whichever device gave it.
  useLayoutEffect(() => {
    if (file && file.name !== name) amend(addressOf(file.name));
  }, [file?.name]);

  function contents(catalogue: Catalogue) {
    if (!library) return <Problem error={error} />;
    if (!file) {
      return (
        <p class="army-wrap">
          The library has no army called “{name}”. It may have been renamed, or be in the{" "}
          <a href="#/library?bin">bin</a>.
        </p>
      );
    }
    const { ruleSet, problem } = file;
    if (problem || !ruleSet) return <Draft file={file} />;
    return <Army file={file} ruleSet={ruleSet} catalogue={catalogue} />;
  }

  return (
    <HostPage
      title={library && !file ? "No such army" : name}
      aside={<a href="#/armies">All your armies</a>}
    >
      {contents}
    </HostPage>
  );
}
