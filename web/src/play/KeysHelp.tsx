import { Dialog } from "../components/Dialog";
import { keysHelp } from "./keyboard";

export function KeysHelp({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <table class="play-keys">
        <tbody>
          {keysHelp.map(([keys, does]) => (
            <tr key={keys}>
              <th scope="row">{keys}</th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        With a mouse, double-click a unit for its division or line. Hold Shift to click several
        units or to draw a box round them.
      </p>
    </Dialog>
  );
}
