/** Why the offline app cannot have a second device, and what can. */
export function NeedsProgram() {
  return (
    <p class="notice">
      This app runs on one device, so another cannot join it. For that, run the Astragal program on
      a Windows or Linux laptop, and phones can join over its Wi-Fi. To move a game there, choose
      “Download a backup” in its menu, and “Upload a save” on the laptop.
    </p>
  );
}
