import { Page } from "../app/Page";
import { route } from "../app/route";
import { Problem } from "../components/Problem";
import { NotHost } from "../home/NotHost";
import { type OpenFile, openFile } from "../library/OpenFile";
import { nameIn, pageOf } from "../library/places";
import { useOpenFile } from "../library/useOpenFile";
import { fetchCatalogue } from "../server/api";
import { isOutage } from "../server/call";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { fetchWorkshop } from "../server/workshop";
import { addressToBegin, begin, beginningIn } from "./beginnings";
import { draftOf } from "./draft";
import { Start } from "./Start";
import { textOf } from "./tree";
import { Workbench } from "./Workbench";

function Opened({ file, ruleSet }: { file: OpenFile; ruleSet: string }) {
  const { value, error } = useAnswer("", () =>
    Promise.all([fetchWorkshop(ruleSet), fetchCatalogue()]),
  );
  if (!value) return <Problem error={error} />;
  const [workshop, catalogue] = value;
  return <Workbench draft={draftOf(file, catalogue)} workshop={workshop} />;
}

function Editor({ address, open }: { address: string; open: () => Promise<OpenFile> }) {
  const { file, error } = useOpenFile(address, open);
  if (file) {
    const ruleSet = textOf(file.entry.value.rules);
    return <Opened key={`${file.id} ${ruleSet}`} file={file} ruleSet={ruleSet} />;
  }
  return (
    <>
      <Problem error={error} />
      {error && !isOutage(error) && <Start />}
    </>
  );
}

function Addressed() {
  const { path, query } = route.value;
  if (path[1] !== undefined) {
    const ref = { kind: "scenarios", name: nameIn(path[1]) } as const;
    return <Editor address={pageOf(ref)} open={() => openFile(ref)} />;
  }
  const beginning = beginningIn(query);
  if (!beginning) return <Start />;
  const { how, from } = beginning;
  return <Editor address={addressToBegin(how, from)} open={() => begin(how, from)} />;
}

/** "#/editor" lists the library's scenarios, and "#/editor/NAME" is one of them. */
export function EditorScreen() {
  return (
    <Page title="Editor">
      {hostKey.value ? (
        <Addressed />
      ) : (
        <>
          <h1>Scenario editor</h1>
          <NotHost />
        </>
      )}
    </Page>
  );
}
