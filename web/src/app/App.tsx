import { ArmiesScreen } from "../armies/ArmiesScreen";
import { ArmyScreen } from "../armies/ArmyScreen";
import { BattleScreen } from "../armies/BattleScreen";
import { isMovingIn } from "../backups/movingIn";
import { BuilderScreen } from "../builder/BuilderScreen";
import { GuestScreen } from "../builder/GuestScreen";
import { OffersScreen } from "../builder/OffersScreen";
import { EditorScreen } from "../editor/EditorScreen";
import { HomeScreen } from "../home/HomeScreen";
import { NewGameScreen } from "../home/NewGameScreen";
import { HouseScreen } from "../house/HouseScreen";
import { LabScreen } from "../lab/LabScreen";
import { StudyScreen } from "../lab/StudyScreen";
import { LibraryScreen } from "../library/LibraryScreen";
import { nameIn } from "../library/places";
import { OddsScreen } from "../odds/OddsScreen";
import { RulesScreen } from "../rules/RulesScreen";
import { DeadEnd } from "./DeadEnd";
import { Linked } from "./Linked";
import { Page } from "./Page";
import { route } from "./route";
import { rewordLengthsWhenDrawn } from "./wordedLengths";

rewordLengthsWhenDrawn();

export function App() {
  const [place, token = ""] = route.value.path;
  if (isMovingIn.value) return <Page />;
  switch (place) {
    case undefined:
      return <HomeScreen />;
    case "new":
      return <NewGameScreen />;
    case "armies":
      return token ? <ArmyScreen key={token} name={nameIn(token)} /> : <ArmiesScreen />;
    case "build":
      return <BuilderScreen />;
    case "guest":
      return <GuestScreen key={token} token={token} id={route.value.path[2]} />;
    case "offers":
      return <OffersScreen name={nameIn(token)} />;
    case "battle":
      return <BattleScreen />;
    case "library":
      return <LibraryScreen />;
    case "house":
      return <HouseScreen />;
    case "editor":
      return <EditorScreen />;
    case "lab":
      return token ? <StudyScreen key={token} token={token} /> : <LabScreen />;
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
