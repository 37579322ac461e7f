import { useEffect } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Problem } from "../components/Problem";
import { Findings } from "./Findings";
import { useChances } from "./useChances";

export function ChancesDialog({ token, onClose }: { token: string; onClose: () => void }) {
  const { begin, study, error } = useChances(token);
  useEffect(() => void begin(), []);
  return (
    <Dialog title="Each side’s chances" onClose={onClose}>
      <Problem error={error} />
      {study ? <Findings study={study} /> : !error && <p class="muted">Setting out the games…</p>}
    </Dialog>
  );
}
