import type { ComponentChildren } from "preact";

const moving =
  "To move a game there, choose “Download a backup” in its menu, and “Upload a save” on the laptop.";

/** Why the offline app cannot have a second device, and what can. Its children say what else to do. */
export function NeedsProgram({ children = moving }: { children?: ComponentChildren }) {
  return (
    <p class="notice">
      This app runs on one device, so another cannot join it. For that, run the Astragal program on
      a Windows or Linux laptop, and phones can join over its Wi-Fi. {children}
    </p>
  );
}
