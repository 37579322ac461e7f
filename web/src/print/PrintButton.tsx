import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { SheetDialog } from "./SheetDialog";

interface Props {
  fetchSheet: () => Promise<Blob>;
  isDisabled?: boolean;
  children: ComponentChildren;
}

export function PrintButton({ fetchSheet, isDisabled, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" disabled={isDisabled} onClick={() => setOpen(true)}>
        <Icon name="print" /> {children}
      </button>
      {isOpen && <SheetDialog fetchSheet={fetchSheet} onClose={() => setOpen(false)} />}
    </>
  );
}
