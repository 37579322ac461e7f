import { edition } from "#edition";
import { Page } from "../app/Page";
import { InviteMember } from "../builder/InviteMember";
import { OffersWaiting } from "../builder/OffersWaiting";
import { Icon, type IconName } from "../components/Icon";
import { hostKey } from "../server/hostKey";
import { WifiButton } from "../wifi/WifiButton";
import { GameList } from "./GameList";
import { NotHost } from "./NotHost";
import "./HomeScreen.css";

const things: { href: string; icon: IconName; title: string; text: string; isHosts?: true }[] = [
  {
    href: "#/new?mode=umpire",
    icon: "die",
    title: "Umpire a real table",
    text: "Your figures and your dice. It does the sums and keeps the rosters.",
    isHosts: true,
  },
  {
    href: "#/new",
    icon: "map",
    title: "Play on screen",
    text: edition.hasServer
      ? "Against the computer, at one screen, or with a friend elsewhere."
      : "Against the computer, or with a friend at one screen.",
    isHosts: true,
  },
  {
    href: "#/odds",
    icon: "chart",
    title: "Ask the odds",
    text: "The exact chances of a charge, a volley or a test, before you risk it.",
  },
  {
    href: "#/rules",
    icon: "book",
    title: "Look up the rules",
    text: "Every rule with its origin, and cards and rosters to print.",
  },
  {
    href: "#/armies",
    icon: "banner",
    title: "Bring your army",
    text: "Build it here, or bring a spreadsheet or a roster, and take the field.",
    isHosts: true,
  },
  {
    href: "#/editor",
    icon: "pencil",
    title: "Make a scenario",
    text: "Lay out the terrain, the walls and both armies, and then play it.",
    isHosts: true,
  },
  {
    href: "#/house",
    icon: "sliders",
    title: "Write house rules",
    text: "Change any number or table, and see the odds before and after.",
    isHosts: true,
  },
  {
    href: "#/lab",
    icon: "flask",
    title: "Test it in the lab",
    text: "Whether a scenario is fair, and what a house rule does to it.",
    isHosts: true,
  },
];

export function HomeScreen() {
  const isHost = hostKey.value !== null;
  return (
    <Page>
      <div class="home-welcome">
        <h1>An umpire for ancient battles</h1>
        <p class="muted">It knows the rules, shows its working, and never forgets a casualty.</p>
        {isHost && (
          <p>
            New here? <a href="#/new?computer=drill">Play a first game</a>, or{" "}
            <a href="#/new?example">step through a worked example</a>.
          </p>
        )}
      </div>
      {edition.hasServer && <OffersWaiting />}
      <div class="home-things">
        {things
          .filter((thing) => isHost || !thing.isHosts)
          .map(({ href, icon, title, text }) => (
            <a key={href} class="panel home-thing" href={href}>
              <Icon name={icon} size={28} />
              <h2>{title}</h2>
              <p>{text}</p>
            </a>
          ))}
      </div>
      {isHost && edition.hasServer && <WifiButton />}
      {isHost && edition.hasServer && (
        <div class="row">
          <InviteMember />
        </div>
      )}
      {isHost ? <GameList /> : <NotHost />}
    </Page>
  );
}
