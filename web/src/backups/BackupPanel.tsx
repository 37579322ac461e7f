import { edition } from "#edition";
import { BackupButtons } from "./BackupButtons";

export function BackupPanel() {
  if (edition.Keeping) return <edition.Keeping />;
  return (
    <section class="keeping panel stack" aria-labelledby="keeping-title">
      <h2 id="keeping-title">Backups</h2>
      <p>
        One file holds your games, armies, scenarios, house rules and studies, and restores here, on
        another computer or in the offline app. A friend whom you are playing is told in the log,
        since it holds the dice to come.
      </p>
      <BackupButtons />
    </section>
  );
}
