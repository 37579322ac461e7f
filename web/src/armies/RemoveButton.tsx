import { useState } from "preact/hooks";
import { Confirm } from "../components/Confirm";
import { Icon } from "../components/Icon";
import { removeArmy } from "./kept";

export function RemoveButton({ id, name }: { id: string; name: string }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-label={`Remove ${name}`}
        title="Remove"
        onClick={() => setAsking(true)}
      >
        <Icon name="bin" />
      </button>
      {isAsking && (
        <Confirm
          title="Remove this army?"
          verb="Remove"
          isDangerous
          onConfirm={async () => removeArmy(id)}
          onClose={() => setAsking(false)}
        >
          This browser will forget “{name}”. Your own files, and the games that it is in, stay as
          they are.
        </Confirm>
      )}
    </>
  );
}
