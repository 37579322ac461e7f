import { Dialog } from "../components/Dialog";
import { Tool } from "../map/Tools";
import type { Table } from "../protocol/generated";
import { diagramKeysHelp, keysHelp } from "./keyboard";

export function KeysHelp({ table, onClose }: { table: Table; onClose: () => void }) {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <table class="play-keys">
        <tbody>
          {(table.isMeasured ? keysHelp : diagramKeysHelp).map(([keys, does]) => (
            <tr key={keys}>
              <th scope="row">{keys}</th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {table.isMeasured && (
        <p>
          With a mouse, double-click a unit for its division or line. Hold Shift to click several
          units or to draw a box round them.
        </p>
      )}
    </Dialog>
  );
}

export function KeysTool({ onPress }: { onPress: () => void }) {
  const icon = "M2 5h16v10H2ZM5 8h.5M8 8h.5M11.5 8h.5M14.5 8h.5M6 12h8";
  return <Tool label="Keys" icon={icon} isSpare onPress={onPress} />;
}
