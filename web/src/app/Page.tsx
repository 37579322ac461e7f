import type { ComponentChildren } from "preact";
import { MovedIn } from "../backups/MovedIn";
import { LeftoverNews } from "../library/LeftoverNews";
import { lastGuestKey } from "../server/builder";
import { hostKey } from "../server/hostKey";
import logo from "../style/knucklebone.svg";
import { route } from "./route";
import { useTitle } from "./useTitle";
import "./Page.css";

/** The frame of every screen but a game's. */
export function Page({ title, children }: { title?: string; children?: ComponentChildren }) {
  useTitle(title);
  const link = (place: string, text: string) => (
    <a href={`#/${place}`} aria-current={route.value.path[0] === place ? "page" : undefined}>
      {text}
    </a>
  );
  return (
    <div class="page">
      <header class="page-head">
        <a class="page-brand" href="#/">
          <img src={logo} alt="" width="32" height="32" />
          Astragal
        </a>
        <nav aria-label="Main">
          {hostKey.value && link("new", "New game")}
          {hostKey.value && link("armies", "Armies")}
          {hostKey.value && link("editor", "Editor")}
          {hostKey.value && link("house", "House rules")}
          {hostKey.value && link("lab", "Lab")}
          {hostKey.value && link("library", "Library")}
          {!hostKey.value && lastGuestKey.value && link(`guest/${lastGuestKey.value}`, "Armies")}
          {link("odds", "Odds")}
          {link("rules", "Rules")}
        </nav>
      </header>
      <main class="page-body">
        <MovedIn />
        <LeftoverNews />
        {children}
      </main>
    </div>
  );
}
