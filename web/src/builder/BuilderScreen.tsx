import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { HostPage } from "../app/HostPage";
import { amend, go, route } from "../app/route";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { textOf } from "../editor/tree";
import { HousePicker } from "../library/HousePicker";
import { freeName, refreshLibrary, useLibrary } from "../library/library";
import { OpenFile, openFile } from "../library/OpenFile";
import { builderOf, nameIn, pageOf, underHouse } from "../library/places";
import { SaveState } from "../library/SaveState";
import type { Entry } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { Builder } from "./Builder";
import { Editing } from "./Editing";
import { InviteMember } from "./InviteMember";
import { Start } from "./Start";
import { begunArmy, buildArmy } from "./start";

function addressOf(name: string | undefined, house: string): string {
  const query = new URLSearchParams({ ...(!name && { new: "" }), ...(house && { house }) });
  return (name ? builderOf(name) : "#/build") + (String(query) && `?${query}`);
}

interface Props {
  file: OpenFile;
  /** Called just before the address takes the file's new name. */
  onMove: (name: string) => void;
}

function HostBuilder({ file, onMove }: Props) {
  useLibrary();
  const editing = useMemo(() => new Editing(file), [file]);
  const { attempt, isBusy, error } = useAttempt();
  // Why Done failed is told only until the army is next changed.
  const [tried, setTried] = useState<Entry>();
  const name = file.isInLibrary.value || !file.isSaved.value ? file.name.value : undefined;
  const house = route.value.query.get("house") ?? "";

  useLayoutEffect(() => {
    if (name === undefined || route.peek().path[0] !== "build") return;
    onMove(name);
    amend(addressOf(name, house));
  }, [name]);
  useEffect(() => {
    file.onOutsideChange = () => editing.forgetSteps();
  }, [file]);

  async function finish() {
    setTried(file.entry.peek());
    // Safari leaves the focus in the army's name, which is taken only when it is left.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    await editing.settle(house);
    await file.keep();
    go(underHouse(pageOf(file.ref()), house));
  }
  return (
    <Builder
      editing={editing}
      house={house}
      notices={
        <>
          {tried === file.entry.value && <Problem error={error} />}
          <SaveState file={file} />
          {file.notice.value && (
            <button
              type="button"
              class="button quiet"
              onClick={() => {
                file.notice.value = null;
              }}
            >
              Hide this notice
            </button>
          )}
        </>
      }
      settings={
        <HousePicker
          ruleSet={textOf(editing.army.rules)}
          value={house}
          onChange={(chosen) => amend(addressOf(name, chosen))}
        />
      }
      finish={
        <button
          type="button"
          class="button primary"
          disabled={isBusy}
          onClick={() => attempt(finish)}
        >
          Done
        </button>
      }
    />
  );
}

/** With no name, the army that has just been begun. */
async function draftOf(name: string): Promise<OpenFile | null> {
  if (name) return openFile({ kind: "armies", name });
  const army = begunArmy();
  if (!army) return null;
  await refreshLibrary();
  const free = freeName("armies", textOf(army.name) || "New army");
  return OpenFile.begin({ kind: "armies", name: free }, { ...army, name: free });
}

function Opened({ name }: { name: string }) {
  // An army that takes a new name is not opened afresh, so that no tap is lost meanwhile.
  const shown = useRef({ name, serial: 0 });
  if (shown.current.name !== name) shown.current = { name, serial: shown.current.serial + 1 };
  const { serial } = shown.current;
  const { value: draft, error, isPending } = useAnswer(String(serial), () => draftOf(name));
  useEffect(() => {
    if (draft === null && !isPending) amend("#/build");
  }, [draft, isPending]);
  if (isPending) return null;
  if (!draft) {
    return (
      <>
        <Problem error={error} />
        <a href="#/armies">All your armies</a>
      </>
    );
  }
  const follow = (moved: string) => {
    shown.current.name = moved;
  };
  return <HostBuilder key={serial} file={draft} onMove={follow} />;
}

export function BuilderScreen() {
  const { path, query } = route.value;
  const name = nameIn(path[1] ?? "");
  const isStart = !name && !query.has("new");
  return (
    <HostPage title="Build an army" aside={isStart && <InviteMember />}>
      {(catalogue) =>
        isStart ? (
          <Start catalogue={catalogue} onBegin={buildArmy} isHost />
        ) : (
          <Opened name={name} />
        )
      }
    </HostPage>
  );
}
