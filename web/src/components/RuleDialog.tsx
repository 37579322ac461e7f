import type { Ledger } from "../protocol/reference";
import { Dialog } from "./Dialog";
import { Origin } from "./Origin";

interface Props {
  id: string;
  ledger: Ledger;
  onClose: () => void;
}

export function RuleDialog({ id, ledger, onClose }: Props) {
  const rule = ledger.rules.find((each) => each.id === id);
  return (
    <Dialog title={`${ledger.title}, ${id}`} onClose={onClose}>
      <p>{rule?.text ?? "These rules have no such entry."}</p>
      {rule && (
        <p>
          <Origin origin={rule.origin} />
        </p>
      )}
      <small class="muted">{ledger.origins}</small>
    </Dialog>
  );
}
