import { useState } from "preact/hooks";
import type { Side } from "../protocol/generated";
import { SurvivorsDialog } from "./SurvivorsDialog";

interface Props {
  token: string;
  /** The one to show first. */
  side?: Side;
}

export function SurvivorsButton({ token, side }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Survivors
      </button>
      {isOpen && <SurvivorsDialog token={token} side={side} onClose={() => setOpen(false)} />}
    </>
  );
}
