import { useEffect, useState } from "preact/hooks";
import { stored, tryToStore } from "../app/storage";
import type { Game } from "../server/game";
import { News } from "./News";

/** What has befallen a player's secrets without his doing. It stays until he has dismissed it. */
export function SecretNotices({ game }: { game: Game }) {
  const { hasSecrets, role } = game.table;
  return hasSecrets && (role === "first" || role === "second") ? <Unread game={game} /> : null;
}

function Unread({ game }: { game: Game }) {
  const key = `read.${game.table.id}.${game.table.role}`;
  const [read, setRead] = useState(() => Number(stored(key)));
  const earlier = game.earlier.value;
  const end = earlier + game.log.value.length;
  const unread = game.log.value
    .slice(Math.max(0, read - earlier))
    .filter(({ kind, secretOf }) => kind === "notice" && secretOf !== undefined);

  function dismiss() {
    setRead(end);
    tryToStore(key, String(end));
  }
  useEffect(() => {
    // A phone may have slept through more than a fresh update holds. A failure brings another.
    if (earlier > read) game.lengthenLog(end - read).catch(() => {});
    else if (unread.length === 0) dismiss();
  }, [game.log.value]);

  if (unread.length === 0) return null;
  return (
    <News onDismiss={dismiss}>
      {[...new Set(unread.map(({ text }) => text))].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </News>
  );
}
