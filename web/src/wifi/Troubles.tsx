export function Troubles() {
  return (
    <details>
      <summary>If a phone cannot connect</summary>
      <ol class="stack">
        <li>
          Put the phone on the same network as this computer. If it says that the network has no
          internet, tell it to stay connected, or turn off its mobile data.
        </li>
        <li>
          Let Astragal through the firewall. On Windows its question may be behind this window. If
          you missed it, search the Start menu for <b>Allow an app through Windows Firewall</b>,
          press <b>Change settings</b>, and tick Astragal under both <b>Private</b> and{" "}
          <b>Public</b>.
        </li>
        <li>Keep this computer awake, with its lid open.</li>
        <li>Turn off any VPN, on the computer and on the phone.</li>
        <li>
          Some public Wi-Fi keeps its guests apart. Turn on a phone’s hotspot, join that from this
          computer and the other phones, and open the table to it.
        </li>
      </ol>
    </details>
  );
}
