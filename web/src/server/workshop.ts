import type { TextFile } from "../protocol/host";
import type {
  Armies,
  ArmyList,
  Duel,
  Entry,
  HouseCheck,
  HouseRules,
  Imported,
  MatchUps,
  OpenedScenario,
  QuickBattle,
  ScenarioCheck,
  Workshop,
} from "../protocol/workshop";
import { json, request } from "./api";
import { hostKey } from "./hostKey";

const ask = <T>(path: string, body: object) =>
  json<T>("POST", path, hostKey.value, JSON.stringify(body));

export const fetchWorkshop = (ruleSet: string) =>
  json<Workshop>("GET", `/api/rules/${encodeURIComponent(ruleSet)}/workshop`);

export const fetchTemplate = async (ruleSet: string) =>
  (await request("GET", `/api/rules/${encodeURIComponent(ruleSet)}/template`)).blob();

export const importArmy = (list: ArmyList) => ask<Imported>("/api/armies/import", list);

export const fetchArmySheet = async (armies: Armies) =>
  (await request("POST", "/api/armies/sheet", hostKey.value, JSON.stringify(armies))).blob();

export const fetchMatchUps = (armies: Armies) => ask<MatchUps>("/api/armies/matchups", armies);

export const fetchDuel = (armies: Armies) => ask<Duel>("/api/armies/duel", armies);

export const fetchQuickBattle = (armies: Armies) => ask<QuickBattle>("/api/armies/battle", armies);

export const openScenario = (scenario: string | TextFile) =>
  ask<OpenedScenario>("/api/scenarios/open", { scenario });

export const checkScenario = (scenario: Entry) =>
  ask<ScenarioCheck>("/api/scenarios/check", { scenario });

export const checkHouseRules = (rules: HouseRules) => ask<HouseCheck>("/api/house", rules);
