import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { reviseFile } from "../library/library";
import { inTurn, readFile } from "../library/OpenFile";
import type { LibraryFile } from "../protocol/generated";
import { readHouse } from "./contenders";
import { readArmy } from "./lists";

interface Props {
  file: LibraryFile;
  /** The house rules under which the offer was made, or "". */
  house: string;
  offer: string;
}

/** A kept army plays as it always has, until its owner takes up the rules that it lists. */
export function Offer({ file, house, offer }: Props) {
  const { attempt, isBusy, error } = useAttempt();
  async function accept() {
    const how = { enforce: true, house: await readHouse(house) };
    const { toml } = await readArmy(await readFile(file), how);
    await inTurn(() => reviseFile(file, { version: file.version, text: toml }));
  }
  return (
    <section class="notice stack" aria-label="Rules that can be enforced">
      <p>{offer}</p>
      <div class="row">
        <button type="button" class="button" disabled={isBusy} onClick={() => attempt(accept)}>
          Enforce them
        </button>
      </div>
      <Problem error={error} />
    </section>
  );
}
