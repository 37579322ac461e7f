import { useState } from "preact/hooks";
import { ArmyPicker } from "../armies/ArmyPicker";
import { asArmy, contendersFor, fetchShipped, isReady } from "../armies/contenders";
import { Dialog } from "../components/Dialog";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { addFile } from "../library/library";
import { pageOf } from "../library/places";
import type { LibraryFile, Side } from "../protocol/generated";
import { fetchCatalogue } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import { fetchSideAsArmy, loadArmy } from "../server/workshop";
import { sentence } from "../text/words";
import { Action } from "./Action";
import { useBench } from "./bench";
import { textOf } from "./tree";
import { titleAt } from "./words";

function LoadDialog({ side, onClose }: { side: Side; onClose: () => void }) {
  const bench = useBench();
  const ruleSet = textOf(bench.scenario.rules);
  const shipped = useAnswer(ruleSet, async () => fetchShipped(ruleSet, await fetchCatalogue()));
  const { attempt, isBusy, error } = useAttempt();
  const [wanted, setWanted] = useState("");
  const among = shipped.value ? contendersFor(ruleSet, shipped.value) : [];
  const chosen = among.find(({ id }) => id === wanted) ?? among.find(isReady);

  async function load(): Promise<void> {
    if (!chosen) return;
    const army = await asArmy(chosen);
    const { scenario, notes } = await loadArmy({ scenario: bench.scenario, side, army });
    bench.draft.change({ ...scenario, rules: ruleSet });
    // Those that it has may be its author's own comments.
    bench.draft.setNotes([...new Set([...bench.draft.notes.peek(), ...notes.map(sentence)])]);
    onClose();
  }
  return (
    <Dialog title="Load an army" onClose={onClose}>
      <p>
        It takes the place of the units and commanders of {titleAt(bench.scenario, ["sides", side])}
        . Undo brings them back.
      </p>
      {chosen && <ArmyPicker label="Army" among={among} chosen={chosen} onChoose={setWanted} />}
      <Problem error={error ?? shipped.error} />
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={isBusy || !chosen}
          onClick={() => attempt(load)}
        >
          Load it
        </button>
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}

/** Puts an army into a side, or keeps the side in the library as an army. */
export function SideArmy({ side }: { side: Side }) {
  const bench = useBench();
  const { attempt, isBusy, error } = useAttempt();
  const [isLoading, setLoading] = useState(false);
  const [kept, setKept] = useState<LibraryFile | null>(null);
  const keep = () =>
    attempt(async () => {
      setKept(null);
      const { name, toml } = await fetchSideAsArmy({ scenario: bench.scenario, side });
      setKept(await addFile("armies", { name, text: toml, isDraft: true }));
    });
  return (
    <div class="editor-army">
      <div class="editor-actions">
        <Action icon="upload" onPress={() => setLoading(true)}>
          Load an army…
        </Action>
        <Action icon="banner" isDisabled={isBusy} onPress={keep}>
          Keep as an army
        </Action>
      </div>
      <Problem error={error} />
      {kept && (
        <p class="editor-hint" role="status">
          It is in the library as <a href={pageOf(kept)}>{kept.name}</a>.
        </p>
      )}
      {isLoading && <LoadDialog side={side} onClose={() => setLoading(false)} />}
    </div>
  );
}
