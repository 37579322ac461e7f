import type {
  Armies,
  ArmyDraft,
  ArmyList,
  ArmyToLoad,
  Entry,
  HouseRules,
  HouseSheet,
  SideToKeep,
  TextFile,
} from "../protocol/generated";
import { builderKey } from "./builder";
import { call, fetchDocument } from "./call";
import { hostKey } from "./hostKey";

const asHost = <Body>(body: Body) => ({ key: hostKey.value, body });
const asBuilder = <Body>(body: Body) => ({ key: builderKey.value, body });

export const fetchWorkshop = (ruleSet: string) =>
  call("GET /api/rules/*/workshop", { words: [ruleSet] });

export const fetchTemplate = (ruleSet: string) =>
  fetchDocument("GET /api/rules/*/template", { words: [ruleSet] });

export const importArmy = (list: ArmyList) => call("POST /api/armies/import", asBuilder(list));

export const fetchArmyLists = (ruleSet: string) =>
  call("GET /api/rules/*/lists", { words: [ruleSet] });

export const checkArmy = (draft: ArmyDraft) => call("POST /api/armies/check", asBuilder(draft));

export const fetchArmySheet = (armies: Armies) =>
  fetchDocument("POST /api/armies/sheet", asBuilder(armies));

export const fetchMatchUps = (armies: Armies, signal: AbortSignal) =>
  call("POST /api/armies/matchups", { ...asHost(armies), signal });

export const fetchDuel = (armies: Armies) => call("POST /api/armies/duel", asHost(armies));

export const fetchQuickBattle = (armies: Armies) => call("POST /api/armies/battle", asHost(armies));

export const openScenario = (scenario: string | TextFile) =>
  call("POST /api/scenarios/open", asHost({ scenario }));

export const checkScenario = (scenario: Entry) =>
  call("POST /api/scenarios/check", asHost({ scenario }));

export const checkHouseRules = (rules: HouseRules) => call("POST /api/house", asHost(rules));

export const fetchHouseRulebook = (rules: HouseRules) =>
  call("POST /api/house/rulebook", asHost(rules));

export const fetchHouseForm = (rules: HouseRules) => call("POST /api/house/form", asHost(rules));

export const fetchHouseCards = (rules: HouseRules) =>
  fetchDocument("POST /api/house/cards", asHost(rules));

export const fetchHouseSheet = (sheet: HouseSheet) =>
  fetchDocument("POST /api/house/sheet", asHost(sheet));

export const loadArmy = (army: ArmyToLoad) => call("POST /api/scenarios/load-army", asHost(army));

export const fetchSideAsArmy = (side: SideToKeep) =>
  call("POST /api/scenarios/side-as-army", asHost(side));
