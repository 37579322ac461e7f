import { useState } from "preact/hooks";
import { stored, tryToStore } from "../app/storage";
import type { Game } from "../server/game";
import { News } from "./News";

/** What has befallen a player's secrets without his doing. It stays until he has dismissed it. */
export function SecretNotices({ game }: { game: Game }) {
  const key = `read.${game.table.id}.${game.table.role}`;
  const [read, setRead] = useState(() => Number(stored(key)));
  const log = game.log.value;
  const earlier = game.earlier.value;
  const unread = log
    .slice(Math.max(0, read - earlier))
    .filter(({ kind, secretOf }) => kind === "notice" && secretOf !== undefined);
  if (unread.length === 0) return null;

  function dismiss() {
    setRead(earlier + log.length);
    tryToStore(key, String(earlier + log.length));
  }
  return (
    <News onDismiss={dismiss}>
      {[...new Set(unread.map(({ text }) => text))].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </News>
  );
}
