import { Icon } from "../components/Icon";
import type { Problem } from "../protocol/generated";
import { Faults } from "./lines";
import { Points } from "./Tally";

interface Props {
  /** The words on the button that removes the dialog's subject. */
  removal: string;
  problems?: Problem[];
  onRemove: () => void;
  onClose: () => void;
}

/** It rides along the foot of a dialog, which hides the page's own total. */
export function DialogFoot({ removal, problems = [], onRemove, onClose }: Props) {
  return (
    <>
      <div class="row">
        <button
          type="button"
          class="button"
          onClick={() => {
            onRemove();
            onClose();
          }}
        >
          <Icon name="bin" /> {removal}
        </button>
      </div>
      <div class="builder-foot">
        <Faults problems={problems} />
        <Points />
        <button type="button" class="button primary" onClick={onClose}>
          OK
        </button>
      </div>
    </>
  );
}
