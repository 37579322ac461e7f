import type { Ledger } from "../protocol/generated";
import { Amended, AmendmentList } from "./Amendments";
import { Dialog } from "./Dialog";
import { Origin } from "./Origin";
import { RuleWords } from "./RuleWords";

interface Props {
  id: string;
  /** That of the special rule for which it was opened. */
  name?: string;
  ledger: Ledger;
  onClose: () => void;
}

export function RuleDialog({ id, name, ledger, onClose }: Props) {
  const rule = ledger.rules.find((each) => each.id === id);
  return (
    <Dialog title={`${name ?? ledger.title}, ${id}`} onClose={onClose}>
      <p>{rule ? <RuleWords rule={rule} /> : "These rules have no such entry."}</p>
      {rule && (
        <p class="row">
          <Origin origin={rule.origin} /> {rule.isAmended && <Amended />}
        </p>
      )}
      {rule?.isAmended && <AmendmentList ledger={ledger} />}
      <small class="muted">{ledger.origins}</small>
    </Dialog>
  );
}
