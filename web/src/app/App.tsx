import { HomeScreen } from "../home/HomeScreen";
import { NewGameScreen } from "../home/NewGameScreen";
import { OddsScreen } from "../odds/OddsScreen";
import { RulesScreen } from "../rules/RulesScreen";
import { DeadEnd } from "./DeadEnd";
import { Linked } from "./Linked";
import { route } from "./route";

export function App() {
  const [place, token = ""] = route.value.path;
  switch (place) {
    case undefined:
      return <HomeScreen />;
    case "new":
      return <NewGameScreen />;
    case "odds":
      return <OddsScreen />;
    case "rules":
      return <RulesScreen />;
    case "game":
    case "replay":
      return <Linked key={token} token={token} isReplay={place === "replay"} />;
    default:
      return <DeadEnd title="No such page">There is nothing at this address.</DeadEnd>;
  }
}
