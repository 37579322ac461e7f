import { counted, sentence } from "../text/words";
import { useBench } from "./bench";

/** Whether the scenario can be played. Each problem leads to its field. */
export function Verdict({ failure, onRetry }: { failure?: Error; onRetry: () => void }) {
  const bench = useBench();
  const { problems } = bench;
  const isAmiss = failure !== undefined || problems.length > 0;
  const found =
    problems.length > 0 ? `${counted(problems.length, "problem")} to mend` : "Ready to play";
  return (
    <section class={`editor-verdict ${isAmiss ? "amiss" : ""}`} aria-label="Problems">
      <p role="status">
        {failure
          ? `Not checked. ${sentence(failure.message)}`
          : bench.checked.value
            ? found
            : "Checking…"}
      </p>
      {failure && (
        <button type="button" onClick={onRetry}>
          Check again
        </button>
      )}
      {!failure && problems.length > 0 && (
        <ul>
          {problems.map(({ path, text }, index) => (
            <li key={index}>
              <button type="button" onClick={() => bench.show(path)}>
                {sentence(text)}
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
