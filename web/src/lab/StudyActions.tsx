import { useState } from "preact/hooks";
import { Confirm } from "../components/Confirm";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { RenameDialog } from "../library/RenameDialog";
import type { StudySummary } from "../protocol/generated";
import { deleteStudy, keepStudy, purgeStudy, renameStudy } from "../server/api";
import { downloadStudy } from "../server/files";
import "../library/library.css";

interface Props {
  study: StudySummary;
  onChange: () => void;
}

/** All that the host can do with a finished study. */
export function StudyActions({ study, onChange }: Props) {
  const { id, title, token, keeping } = study;
  const { attempt, isBusy, error } = useAttempt();
  const [asked, ask] = useState<"name" | "purge">();
  const close = () => ask(undefined);
  const action = (verb: string, onClick: () => void, label = `${verb} ${title}`) => (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      // A disabled button would lose the focus.
      aria-disabled={isBusy}
      onClick={() => isBusy || onClick()}
    >
      {verb}
    </button>
  );
  const changing = (change: typeof keepStudy) => () => attempt(() => change(id).then(onChange));
  const download = (verb: string, file: "report" | "games") =>
    action(verb, () => attempt(() => downloadStudy(study, file)), `${verb} of ${title}`);
  if (keeping === "none") return null;
  return (
    <>
      <div class="file-actions">
        {keeping === "kept" && token && action("Rename", () => ask("name"))}
        {keeping === "unkept" && action("Keep", changing(keepStudy))}
        {keeping !== "deleted" && token && download("Download report", "report")}
        {keeping !== "deleted" && token && download("Download CSV", "games")}
        {keeping === "kept" && action("Delete", changing(deleteStudy))}
        {keeping === "deleted" && action("Restore", changing(keepStudy))}
        {/* With storage full, even a move to the bin may fail. */}
        {(keeping === "deleted" || (keeping === "kept" && error)) &&
          action("Delete for good", () => ask("purge"), `Delete for good: ${title}`)}
      </div>
      <Problem error={error} />
      {asked === "name" && (
        <RenameDialog
          name={title}
          onRename={(name) => renameStudy(id, name).then(onChange)}
          onClose={close}
        />
      )}
      {asked === "purge" && (
        <Confirm
          title="Delete this study for good?"
          verb="Delete for good"
          isDangerous
          onConfirm={() => purgeStudy(id).then(onChange)}
          onClose={close}
        >
          “{title}” will leave the library and its bin.
        </Confirm>
      )}
    </>
  );
}
