import { useEffect } from "preact/hooks";
import { Problem } from "../components/Problem";
import { shelfWords } from "./facts";
import { fileAt } from "./library";
import { pageOf } from "./places";
import { type Arrival, arrivals } from "./shelving";
import "./library.css";

function Outcome({ arrival }: { arrival: Arrival }) {
  if ("refusal" in arrival) {
    return <Problem error={`${arrival.given} was not added: ${arrival.refusal}`} />;
  }
  const file = fileAt(arrival.file);
  if (!file) return null;
  return (
    <p class="notice" role="status">
      {arrival.given} is in the library, under {shelfWords[file.kind].title}, as{" "}
      <a href={pageOf(file)}>{file.name}</a>.{file.problem && " It has a problem to mend."}
    </p>
  );
}

export function Arrivals({ place }: { place: string }) {
  useEffect(
    () => () => {
      if (arrivals.peek()?.place === place) arrivals.value = null;
    },
    [place],
  );
  return (
    <div class="stack file-arrivals">
      {arrivals.value?.outcomes.map((arrival, at) => (
        <Outcome key={at} arrival={arrival} />
      ))}
    </div>
  );
}
