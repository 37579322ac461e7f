import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { FileButton } from "../home/FileButton";
import { addHouseFile, addScenarioFile } from "./fromDisk";

interface Props {
  /** That of the scenario which is chosen. */
  ruleSet?: string | null;
  /** Each is given the file's name in the library. */
  onScenario: (name: string) => void;
  onHouse?: (name: string) => void;
}

/** A form's buttons for files on the user's disk. */
export function OwnFiles({ ruleSet, onScenario, onHouse }: Props) {
  const { attempt, error } = useAttempt();
  const takeScenario = (file: File) =>
    attempt(async () => onScenario((await addScenarioFile(file)).name));
  const takeHouse = (file: File) =>
    attempt(async () => onHouse?.((await addHouseFile(file, ruleSet)).name));
  return (
    <>
      <FileButton accept=".toml" onFile={takeScenario}>
        Your own scenario…
      </FileButton>
      {onHouse && (
        <FileButton accept=".toml" onFile={takeHouse}>
          House rules…
        </FileButton>
      )}
      <Problem error={error} />
    </>
  );
}
