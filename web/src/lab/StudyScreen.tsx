import { DeadEnd } from "../app/DeadEnd";
import { Page } from "../app/Page";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { fetchStudy } from "../server/api";
import { isUnknownKey } from "../server/call";
import { downloadStudy } from "../server/files";
import { hostKey } from "../server/hostKey";
import { Findings } from "./Findings";
import { NotableGames } from "./NotableGames";
import { isOver } from "./progress";
import { Unkept } from "./Unkept";
import { usePolled } from "./usePolled";

const files = [
  ["report", "Report (HTML)"],
  ["games", "Every game (CSV)"],
] as const;

/** Whoever has a study's address can read it. Only the host can open its games. */
export function StudyScreen({ token }: { token: string }) {
  const { value: study, error } = usePolled(token, fetchStudy, isOver);
  const download = useAttempt();
  const isHost = hostKey.value !== null;
  if (isUnknownKey(error)) {
    return (
      <DeadEnd title="No such study">
        It may have been deleted, or cut short before it had any findings.
      </DeadEnd>
    );
  }
  return (
    <Page title={study?.title}>
      <div class="study">
        <h1>{study?.title ?? "A study"}</h1>
        <div class="row">
          {study?.findings &&
            files.map(([file, text]) => (
              <button
                key={file}
                type="button"
                class="button"
                onClick={() => download.attempt(() => downloadStudy(study, file))}
              >
                <Icon name="download" /> {text}
              </button>
            ))}
          {isHost && (
            <a class="button" href="#/lab">
              Back to the lab
            </a>
          )}
        </div>
        {study && <Unkept study={study} />}
        <Problem error={error ?? download.error} />
        {study && (
          <div class="panel">
            <Findings study={study} />
          </div>
        )}
        {isHost && !!study?.notable.length && <NotableGames study={study} />}
      </div>
    </Page>
  );
}
