import { go } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import type { OpenFile } from "../library/OpenFile";
import { formWith } from "../library/places";
import { PrintButton } from "../print/PrintButton";
import type { TextFile } from "../protocol/generated";
import { fetchHouseCards } from "../server/workshop";

interface Props {
  file: OpenFile;
  ruleSet: string;
  /** Absent unless there are changes, and they have been found sound. */
  house?: TextFile;
}

export function HouseActions({ file, ruleSet, house }: Props) {
  const { attempt, error } = useAttempt();
  const takeTo = (place: "new" | "lab") =>
    attempt(async () => {
      await file.keep();
      go(formWith(place, { house: file.name.peek() }));
    });
  return (
    <>
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={!house}
          onClick={() => takeTo("new")}
        >
          <Icon name="map" /> Play with them
        </button>
        <button type="button" class="button" disabled={!house} onClick={() => takeTo("lab")}>
          <Icon name="flask" /> Study in the lab
        </button>
        <PrintButton
          isDisabled={!house}
          fetchSheet={() => fetchHouseCards({ ruleSet, file: house })}
        >
          Print the cards
        </PrintButton>
      </div>
      <Problem error={error} />
    </>
  );
}
