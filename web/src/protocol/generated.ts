// Generated from src/protocol, whose headers say what each field means. Do not edit it, but run
// cmake --build build --target update-protocol

export type Act = GiveCommand | Undo | GiveDice | GoBack | Delegate | Concede | SetOwnDice;

export interface Adapter {
  name: string;
  address: string;
  kind: AdapterKind;
}

export const everyAdapterKind = [
  "hotspot",
  "wifi",
  "wired",
  "other",
] as const;
export type AdapterKind = (typeof everyAdapterKind)[number];

export interface Advice {
  parameter: string;
  outcome: string;
  kind: ValueKind;
  prospects: Prospect[];
  sampled?: number;
}

export interface Aim {
  units: string[];
  target: string;
}

export interface Area {
  name: string;
  ground: Ground;
  outline: Point[];
  label: Point;
}

export interface Armies {
  first: string | TextFile;
  second?: string | TextFile;
  house?: TextFile;
  units?: PerSide<number>;
  seed?: string;
}

export type Army = string | TextFile;

export interface ArmyCheck {
  problems: Problem[];
  army: Entry;
  toml: string;
  headings: string[];
  units: (PricedUnit | null)[];
  commanders: (ListedCommander | null)[];
  divisions: Division[];
  points: number;
  pointsLimit: number | null;
  limits: Limit[];
  offers: (OfferedUnit | null)[];
  offeredCommanders: OfferedCommander[];
  troopTypes: OfferedUnit[];
  unitForm: Form;
  commanderForm: Form | null;
  hasDivisions: boolean;
  limitWords: LimitWord[];
}

export interface ArmyDraft {
  army: Entry;
  house?: TextFile;
}

export interface ArmyList {
  name: string;
  bytes: string;
  with?: FileBytes[];
  sheet?: string;
  ruleSet?: string;
  encoding?: string;
  house?: TextFile;
  enforce?: boolean;
  columns?: Record<string, string>;
}

export interface ArmyLists {
  shipped: ShippedList[];
  troopTypes: Entry;
}

export interface ArmyToLoad {
  scenario: Entry;
  side: Side;
  army: string | TextFile;
}

export interface AskDrag {
  type: "drag";
  command: string;
  at: Point;
  facing?: number;
}

export interface AskHint {
  type: "hint";
}

export interface AskLog {
  type: "log";
  before: number;
}

export interface AskOrders {
  type: "orders";
  units: string[];
}

export interface AskPreview {
  type: "preview";
  command: string;
  at?: Point;
}

export interface AskSuggestion {
  type: "suggest";
}

export interface AskTasks {
  type: "tasks";
  units: string[];
}

export interface BalanceStudy extends Design, Draft {
  kind: "balance";
  worth?: boolean;
}

export interface BinnedFile {
  id: string;
  kind: Shelf;
  name: string;
  modified: number;
  wasReplaced: boolean;
}

export interface Block {
  name: string;
  emblem: Emblem;
  width: number;
  depth: number;
}

export interface BrowserRecord {
  key: string;
  text: string;
}

export interface BrowserRecords {
  kept?: Record<string, string>;
}

export interface Call {
  procedure: string;
  arguments: string[];
  house?: TextFile;
}

export interface Catalogue {
  ruleSets: ListedRuleSet[];
  scenarios: ShippedScenario[];
  saves: ShippedSave[];
  computers: string[];
  levels: Level[];
  usualPlayers: PerSide<string>;
}

export interface Chance {
  value: string;
  chance: number;
}

export interface ChancesStudy extends Design {
  kind: "chances";
  save: TextFile;
}

export interface Clause {
  origin: RuleOrigin;
  text: string;
}

export interface ClubLink {
  invitation: Invitation | null;
}

export interface CompareStudy extends Design, Draft {
  kind: "compare";
  other: string | TextFile;
  otherHouse?: TextFile;
}

export interface Concede {
  type: "concede";
}

export interface ConditionTerm {
  name: string;
  holds: string;
  fails: string;
  implies: string[];
  excludes: string[];
}

export interface Contents {
  text?: string;
  entry?: Entry;
  notes?: string[];
  writer?: string;
  step?: number;
}

export const everyCounter = [
  "none",
  "shaken",
  "disordered",
  "fleeing",
  "waiting",
  "commander",
  "charging",
  "ladders",
  "fascines",
  "barricade",
  "fenders",
  "damage",
  "objective",
  "working",
  "digging",
  "listening",
] as const;
export type Counter = (typeof everyCounter)[number];

export interface Delegate {
  type: "delegate";
}

export interface Design {
  players?: string[];
  games?: number;
  precision?: number;
  seed?: string;
}

export interface Division {
  name: string;
  units: number[];
  commanders: number[];
  points: number;
}

export interface Draft {
  scenario: string | TextFile;
  house?: TextFile;
}

export interface Due {
  text: string;
  verb: string;
  units: string[];
  isOwed: boolean;
}

export interface Duel {
  ruleSet: string;
  procedure: string;
  arguments: string[];
  house?: TextFile;
}

export const everyEffort = [
  "quick",
  "full",
] as const;
export type Effort = (typeof everyEffort)[number];

export const everyEmblem = [
  "foot",
  "pikes",
  "warband",
  "light-foot",
  "skirmishers",
  "horse",
  "light-horse",
  "chariots",
  "elephants",
  "engine",
  "ram",
  "siege-tower",
  "shed",
  "mantlet",
  "warship",
  "barge",
  "commander",
  "fugitives",
  "wagon",
  "wall",
  "tower",
  "gate",
  "boom",
  "breach",
  "ditch",
  "ramp",
  "beach",
] as const;
export type Emblem = (typeof everyEmblem)[number];

export type Empty = Record<string, never>;

export interface Entry {
  [key: string]: Value | undefined;
}

export const everyEventKind = [
  "step",
  "phase",
  "turn",
  "notice",
] as const;
export type EventKind = (typeof everyEventKind)[number];

export interface Failure {
  error: string;
  isMisread?: boolean;
}

export interface FileBytes {
  name: string;
  bytes: string;
}

export interface Forecast {
  title: string;
  call: Call;
  outcome: string;
}

export interface Form {
  key: string;
  kind: FormKind;
  required: boolean;
  least: number;
  most: number;
  choices: string[];
  parts: Form[];
  usual?: Value;
  offer: Offer;
  forWork?: string;
}

export const everyFormKind = [
  "text",
  "texts",
  "prose",
  "number",
  "flag",
  "choice",
  "choices",
  "length",
  "bearing",
  "point",
  "points",
  "table",
  "list",
] as const;
export type FormKind = (typeof everyFormKind)[number];

export interface Gamble {
  roll: Forecast;
  most: number;
  command: string;
  umpiresCommand: string;
  standingCommand: string;
}

export interface GameSummary {
  id: string;
  title: string;
  ruleSet: string;
  sides: PerSide<string>;
  mode: Mode;
  side: Side;
  computer: string | null;
  turn: number;
  over: boolean;
  winner: Side | null;
  isConceded: boolean;
  played: number;
  token: string;
  damage: string | null;
  hasSave: boolean;
  isUnseated: boolean;
}

export interface GiveCommand {
  type: "command";
  command: string;
}

export interface GiveDice {
  type: "dice";
  answer: string;
}

export interface GoBack {
  type: "back";
}

export const everyGround = [
  "rough",
  "woods",
  "mountain",
  "impassable",
  "hill",
  "water",
  "island",
  "shoals",
  "harbour",
  "building",
  "open",
] as const;
export type Ground = (typeof everyGround)[number];

export interface Guest {
  hasGame: boolean;
}

export type Handle = string;

export interface Hint extends Suggestion {
  plan: string[];
}

export interface HouseCheck {
  problems: Problem[];
  changes: Entry;
  toml: string;
  rules: Rule[];
}

export interface HouseRules {
  ruleSet: string;
  changes?: Entry;
  file?: TextFile;
}

export interface HouseSheet extends HouseRules {
  scenario?: string | TextFile;
}

export interface Imported {
  ruleSet: string;
  name: string;
  toml: string;
  headings: string[];
  sheets?: string[];
  joined?: string[];
  units: ListedUnit[];
  commanders: ListedCommander[];
  skipped: Skipped[];
  notes: string[];
  points: number;
  offer?: string;
  unread: UnreadColumn[];
  columnKeys: string[];
  isCatalogue: boolean;
  army: Entry;
  list: Entry;
  limits: Limit[];
}

export type Incoming = Update | Reply | Refusal;

export interface Invitation {
  url: string;
  code: string[];
  isLocal: boolean;
}

export interface JointChance {
  first: string;
  second: string;
  chance: number;
}

export const everyKeeping = [
  "none",
  "kept",
  "unkept",
  "deleted",
] as const;
export type Keeping = (typeof everyKeeping)[number];

export interface KeyedCounter {
  counter: Counter;
  meaning: string | null;
}

export interface Ledger {
  name: string;
  title: string;
  credit: string;
  origins: string;
  rules: Rule[];
  amendments: string[];
  specialRules: SpecialRule[];
}

export interface Legend {
  path: string[];
  headings: string[];
  codes: string | null;
}

export interface Level {
  name: string;
  looksAhead: boolean;
  usualGames: number;
}

export interface Library {
  files: LibraryFile[];
  bin: BinnedFile[];
}

export interface LibraryFile {
  kind: Shelf;
  name: string;
  version: string;
  modified: number;
  ruleSet: string | null;
  problem: string | null;
  units?: number;
  points?: number;
  sides?: PerSide<string>;
  formerly?: string[];
}

export interface Limit {
  text: string;
  count: string;
  isKept: boolean;
  index: number | null;
}

export const everyLimitGroup = [
  "kind",
  "entry",
  "type",
  "option",
  "rule",
] as const;
export type LimitGroup = (typeof everyLimitGroup)[number];

export interface LimitWord {
  word: string;
  text: string;
  group: LimitGroup;
}

export interface ListedCommander {
  name: string;
  leadership: number | null;
  division: string | null;
  isGeneral: boolean;
  points: number;
}

export interface ListedRuleSet {
  name: string;
  title: string;
  shortTitle: string;
}

export interface ListedUnit {
  name: string;
  emblem: Emblem;
  values: string[];
  points: number;
  working: string;
  unenforced: string[];
  inferred: string[];
  options: OptionSummary[];
}

export interface LoadedArmy {
  scenario: Entry;
  notes: string[];
}

export interface LogEntry {
  kind: EventKind;
  text: string;
  rules: string[];
  dice?: number[];
  rolled?: number;
  sides?: number;
  secretOf?: Side;
  modifiers?: Modifier[];
}

export interface Luck {
  rolls: RollKind[];
  expected: number;
  scored: number;
  percentile: number;
}

export interface Mark {
  kind: MarkKind;
  side: Side;
  points: Point[];
  width: number;
  text: string;
  isPast: boolean;
  work?: string;
  isMined?: boolean;
}

export const everyMarkKind = [
  "order",
  "charge",
  "shot",
  "guard",
  "tunnel",
  "plot",
  "noise",
  "pit",
  "crack",
  "gap",
  "causeway",
  "fire",
  "oil",
  "ashes",
] as const;
export type MarkKind = (typeof everyMarkKind)[number];

export interface MatchUp {
  attackerWins: number;
  defenderWins: number;
  sampled?: number;
}

export interface MatchUps {
  attackers: string[];
  defenders: string[];
  cells: MatchUp[][];
}

export const everyMode = [
  "computer",
  "shared",
  "friend",
  "umpire",
  "master",
] as const;
export type Mode = (typeof everyMode)[number];

export interface Modifier {
  why: string;
  value: number;
  rule: string;
}

export interface MovedIn {
  file: LibraryFile | null;
}

export const everyNeed = [
  "nothing",
  "target",
  "place",
  "distance",
  "point",
] as const;
export type Need = (typeof everyNeed)[number];

export interface NetworkChoice {
  address: string;
}

export interface NetworkStatus {
  adapters: Adapter[];
  opened: string | null;
  hasHadVisitor: boolean;
  isFixed: boolean;
  host: Invitation;
}

export interface NewFile extends Contents {
  name: string;
  isDraft?: boolean;
}

export interface NewGame {
  mode: Mode;
  side?: Side;
  computer?: string;
  scenario?: string | TextFile;
  save?: string;
  house?: TextFile;
  seed?: string;
}

export interface NewName {
  name: string;
}

export interface NewOffer {
  army: Entry;
  from: string;
  ticket: string;
}

export type NewStudy = BalanceStudy | CompareStudy | SweepStudy | ChancesStudy;

export interface NotableGame {
  name: string;
  title: string;
  text: string;
}

export interface NumberSlot {
  name: string;
  least: number;
  most: number;
  isOptional: boolean;
}

export interface Numbered {
  id: number;
}

export interface Occasion {
  always: string[];
  maybe: string[];
}

export interface Odds {
  outcomes: Outcome[];
  sampled: number | null;
  notes: LogEntry[];
  hasMore: boolean;
  together?: JointChance[];
}

export interface OddsRequest extends Call {
  outcome?: string;
  together?: string[];
  effort?: Effort;
}

export const everyOffer = [
  "any-side",
  "one-side",
  "garrison",
  "nobody",
] as const;
export type Offer = (typeof everyOffer)[number];

export interface OfferReceipt {
  wasWaiting: boolean;
}

export interface OfferedCommander {
  entry: Entry;
  commander: ListedCommander;
}

export interface OfferedUnit {
  entry: Entry;
  unit: PricedUnit;
  least: number;
  most: number | null;
  taken: number;
}

export interface OpenedFile {
  file: LibraryFile;
  entry: Entry;
  notes: string[];
}

export interface OpenedScenario {
  scenario: Entry;
}

export interface Option {
  unit: string;
  verb: string;
  isMain: boolean;
  targets: string[];
}

export interface OptionSummary {
  name: string;
  points: number | null;
  changes: string;
  taken: boolean;
}

export interface Order {
  verb: string;
  title: string;
  help: string;
  needs: Need;
  command: string;
  targets: string[];
  takesFriends: boolean;
  number: NumberSlot | null;
  area: number | null;
  refusal: string | null;
}

export interface Outcome {
  name: string;
  title: string;
  isExact: boolean;
  kind: ValueKind;
  mean: number | null;
  chances: Chance[];
  sampled?: number;
}

export interface Parameter {
  name: string;
  help: string;
  kind: ValueKind;
  least: number;
  most: number;
  choices: string[];
  required: boolean;
  fallback: string | null;
  mostItems: number;
  isListed: boolean;
  repeatsName: boolean;
  itemPrefixes: string[];
  also?: string;
}

export type PerSide<T> = [T, T];

export interface Piece extends Stance {
  width: number;
  depth: number;
  ranges: Range[];
}

export interface Ping {
  type: "ping";
}

export type Point = [number, number];

export interface PointParameters {
  name: string;
  x: string;
  y: string;
}

export interface Preview {
  command: string | null;
  refusal: string | null;
  stance: Stance | null;
  moved: Shift[] | null;
  marks: Mark[];
  forecasts: Forecast[];
  sequel: Sequel | null;
}

export interface PricedOption {
  name: string;
  effect: string;
  points: number;
  isTaken: boolean;
  oneOf: string | null;
  refusal: string | null;
}

export interface PricedUnit {
  name: string;
  emblem: Emblem;
  kind: string;
  values: string[];
  summary: string;
  inForce: Entry;
  points: number;
  working: string;
  unenforced: string[];
  options: PricedOption[];
  offer: number | null;
}

export interface Problem {
  path: (string | number)[];
  text: string;
  missing?: string;
}

export interface Procedure {
  name: string;
  summary: string;
  example: string[];
  notes: string;
  choices: string[];
  parameters: Parameter[];
}

export interface Progress {
  turn: number;
  phase: string;
  acting: Side;
  over: boolean;
  winner: Side | null;
  isConceded: boolean;
}

export interface Prompt {
  advice: string;
  about: string[];
  answers: WholeCommand[];
  ending: string | null;
  waiting: string | null;
  hasGroupOrders: boolean;
  ready: Option[];
  dues: Due[];
  shop: Shop | null;
  gamble: Gamble | null;
}

export interface Prospect {
  choice: number;
  mean: number;
  deviation: number;
  low: number;
  median: number;
  high: number;
  nothing: number;
}

export interface Questions {
  orders: { ask: AskOrders; answer: Order[] };
  preview: { ask: AskPreview; answer: Preview };
  drag: { ask: AskDrag; answer: Preview };
  suggest: { ask: AskSuggestion; answer: Suggestion };
  hint: { ask: AskHint; answer: Hint };
  tasks: { ask: AskTasks; answer: Task[] };
  log: { ask: AskLog; answer: LogEntry[] };
  ping: { ask: Ping; answer: null };
}

export interface QuickBattle {
  scenario: Entry;
  notes: string[];
}

export interface Range {
  verb: string;
  isMove: boolean;
  reach: number;
  isAheadOnly: boolean;
  spread: number;
}

export interface Recovery {
  recover?: string;
}

export interface ReferenceTable {
  title: string;
  name: string;
  key: string | null;
  headings: string[];
  rows: string[][];
}

export interface Refusal {
  type: "refusal";
  id: number | null;
  error: string;
  isStale: boolean;
}

export interface Remark {
  text: string;
  counter: Counter;
  figure?: number;
}

export interface Replay {
  steps: Step[];
  losses: PerSide<number>[];
  fullStrength: PerSide<number>;
  luck: PerSide<Luck>;
}

export interface Reply {
  type: "reply";
  id: number;
  answer: unknown;
}

export interface Restored extends BrowserRecords {
  games: number;
  branched: number;
  studies: number;
  files: LibraryFile[];
  renamed: string[];
}

export interface Revised {
  revision: string;
}

export interface Revision extends Contents {
  version: string;
}

export interface RiskVerbs {
  always: string;
  ask: string;
}

export interface Road {
  name: string;
  width: number;
  route: Point[];
}

export const everyRole = [
  "first",
  "second",
  "both",
  "spectator",
] as const;
export type Role = (typeof everyRole)[number];

export interface RollKind {
  what: string;
  isTotal: boolean;
  dice: number;
  expected: number;
  scored: number;
}

export interface RollTerm {
  name: string;
  added: string | null;
  failure: string | null;
  failures: string | null;
  most: number;
  occasions: Occasion[];
}

export interface Routes {
  "GET /api/catalogue": { request: unknown; reply: Catalogue };
  "GET /api/rules/*": { request: { words: [string] }; reply: Rulebook };
  "POST /api/rules/*/odds": { request: { words: [string]; body: OddsRequest }; reply: Odds };
  "POST /api/rules/*/advice": { request: { words: [string]; body: Call }; reply: Advice };
  "GET /sheet/*": { request: { words: [string] }; reply: Blob };
  "GET /api/rules/*/workshop": { request: { words: [string] }; reply: Workshop };
  "GET /api/rules/*/template": { request: { words: [string] }; reply: Blob };
  "POST /api/armies/import": { request: { body: ArmyList }; reply: Imported };
  "POST /api/armies/sheet": { request: { body: Armies }; reply: Blob };
  "POST /api/armies/matchups": { request: { body: Armies }; reply: MatchUps };
  "POST /api/armies/duel": { request: { body: Armies }; reply: Duel };
  "POST /api/armies/battle": { request: { body: Armies }; reply: QuickBattle };
  "POST /api/scenarios/open": { request: { body: ScenarioToOpen }; reply: OpenedScenario };
  "POST /api/scenarios/check": { request: { body: OpenedScenario }; reply: ScenarioCheck };
  "POST /api/house": { request: { body: HouseRules }; reply: HouseCheck };
  "POST /api/house/rulebook": { request: { body: HouseRules }; reply: Rulebook };
  "POST /api/house/form": { request: { body: HouseRules }; reply: Form };
  "POST /api/house/cards": { request: { body: HouseRules }; reply: Blob };
  "POST /api/house/sheet": { request: { body: HouseSheet }; reply: Blob };
  "GET /api/rules/*/lists": { request: { words: [string] }; reply: ArmyLists };
  "POST /api/armies/check": { request: { body: ArmyDraft }; reply: ArmyCheck };
  "POST /api/scenarios/load-army": { request: { body: ArmyToLoad }; reply: LoadedArmy };
  "POST /api/scenarios/side-as-army": { request: { body: SideToKeep }; reply: SideAsArmy };
  "GET /api/library": { request: unknown; reply: Library };
  "POST /api/library/*": { request: { words: [string]; body: NewFile }; reply: LibraryFile };
  "GET /api/library/*/*": { request: { words: [string, string] }; reply: Blob };
  "PUT /api/library/*/*": { request: { words: [string, string]; body: string }; reply: LibraryFile };
  "DELETE /api/library/*/*": { request: { words: [string, string] }; reply: BinnedFile };
  "GET /api/library/*/*/draft": { request: { words: [string, string] }; reply: OpenedFile };
  "PUT /api/library/*/*/draft": { request: { words: [string, string]; body: Revision }; reply: LibraryFile };
  "POST /api/library/*/*/name": { request: { words: [string, string]; body: NewName }; reply: LibraryFile };
  "POST /api/library/*/*/copies": { request: { words: [string, string] }; reply: LibraryFile };
  "POST /api/bin/*/restore": { request: { words: [string] }; reply: LibraryFile };
  "DELETE /api/bin/*": { request: { words: [string] }; reply: Empty };
  "GET /api/club-link": { request: unknown; reply: ClubLink };
  "PUT /api/club-link": { request: unknown; reply: ClubLink };
  "DELETE /api/club-link": { request: unknown; reply: ClubLink };
  "GET /api/guest": { request: unknown; reply: Guest };
  "POST /api/offers": { request: { body: NewOffer }; reply: OfferReceipt };
  "POST /api/offers/*/take": { request: { words: [string]; body: SeenOffer }; reply: LibraryFile };
  "GET /api/games": { request: unknown; reply: GameSummary[] };
  "POST /api/games": { request: { body: NewGame }; reply: GameSummary };
  "POST /api/uploads": { request: { body: string }; reply: GameSummary };
  "POST /api/uploads/*/*": { request: { words: [string, string]; body: string }; reply: GameSummary };
  "POST /api/uploads/*/*/*": { request: { words: [string, string, string]; body: string }; reply: GameSummary };
  "POST /api/games/*/seating": { request: { words: [string] }; reply: GameSummary };
  "POST /api/games/*/seating/*/*": { request: { words: [string, string, string] }; reply: GameSummary };
  "POST /api/games/*/seating/*/*/*": { request: { words: [string, string, string, string] }; reply: GameSummary };
  "POST /api/games/*/backup": { request: { words: [string] }; reply: Blob };
  "POST /api/games/*/invitations/*": { request: { words: [string, string] }; reply: Invitation };
  "DELETE /api/games/*": { request: { words: [string] }; reply: Empty };
  "GET /api/network": { request: unknown; reply: NetworkStatus };
  "PUT /api/network": { request: { body: NetworkChoice }; reply: NetworkStatus };
  "DELETE /api/network": { request: unknown; reply: NetworkStatus };
  "POST /api/backup": { request: { body: BrowserRecords }; reply: Blob };
  "POST /api/backup/restore": { request: { body: Blob }; reply: Restored };
  "POST /api/browser-records": { request: { body: BrowserRecord }; reply: MovedIn };
  "GET /api/table": { request: unknown; reply: Table };
  "GET /api/table/replay": { request: unknown; reply: Replay };
  "GET /api/table/sheet": { request: unknown; reply: Blob };
  "POST /api/table/odds": { request: { body: OddsRequest }; reply: Odds };
  "POST /api/table/advice": { request: { body: Call }; reply: Advice };
  "POST /api/table/chances": { request: unknown; reply: Study };
  "POST /api/table/survivors": { request: { body: Recovery }; reply: Survivors };
  "POST /api/table/knock": { request: unknown; reply: Empty };
  "GET /api/studies": { request: unknown; reply: StudySummary[] };
  "POST /api/studies": { request: { body: BalanceStudy | CompareStudy | SweepStudy | ChancesStudy }; reply: Study };
  "POST /api/studies/settings": { request: { body: Draft }; reply: Setting[] };
  "POST /api/studies/replays": { request: { body: StudyGame }; reply: GameSummary };
  "GET /api/study": { request: unknown; reply: Study };
  "POST /api/study/stop": { request: unknown; reply: Empty };
  "GET /api/study/report": { request: unknown; reply: Blob };
  "GET /api/study/games": { request: unknown; reply: Blob };
  "POST /api/studies/*/name": { request: { words: [string]; body: NewName }; reply: Empty };
  "DELETE /api/studies/*": { request: { words: [string] }; reply: Empty };
  "POST /api/studies/*/keep": { request: { words: [string] }; reply: Empty };
  "DELETE /api/studies/*/files": { request: { words: [string] }; reply: Empty };
  "GET /api/studies/bin": { request: unknown; reply: StudySummary[] };
}

export interface Rule {
  id: string;
  origin: RuleOrigin;
  text: string;
  clauses: Clause[];
  isAmended: boolean;
}

export const everyRuleOrigin = [
  "source",
  "ruling",
  "public",
  "house",
] as const;
export type RuleOrigin = (typeof everyRuleOrigin)[number];

export interface Rulebook extends Ledger {
  procedures: Procedure[];
  tables: ReferenceTable[];
  types: UnitType[];
}

export interface ScenarioCheck {
  problems: Problem[];
  toml: string;
  blocks: ((Block | null)[])[];
}

export interface ScenarioToOpen {
  scenario: string | TextFile;
}

export interface SeenOffer {
  version: string;
}

export interface Sequel {
  moved: Shift[];
  account: string[];
}

export interface SetOwnDice {
  type: "own-dice";
  side: Side;
  on: boolean;
}

export interface Setting {
  path: string;
  value: string;
}

export const everyShelf = [
  "armies",
  "scenarios",
  "house-rules",
  "offers",
] as const;
export type Shelf = (typeof everyShelf)[number];

export interface Shift {
  unit: string;
  piece: Piece;
}

export interface ShippedArmy {
  army: string;
  name: string;
  scenario: string;
  side: Side;
  units: string[];
}

export interface ShippedList {
  key: string;
  name: string;
  about: string;
  points: number;
  army: Entry;
}

export interface ShippedSave {
  name: string;
  title: string;
  ruleSet: string;
  sides: PerSide<string>;
  turn: number;
  hasGameMaster: boolean;
}

export interface ShippedScenario {
  name: string;
  title: string;
  ruleSet: string;
  briefing: string;
  sides: PerSide<string>;
  units: PerSide<number>;
  turnLimit: number;
  hasGameMaster: boolean;
}

export interface Shop {
  wares: ShopWare[];
  spent: number;
  budget: number;
}

export interface ShopWare {
  name: string;
  help: string;
  price: number;
  count: number;
}

export type Side = 0 | 1;

export interface SideAsArmy {
  name: string;
  toml: string;
}

export interface SideToKeep {
  scenario: Entry;
  side: Side;
}

export interface Skipped {
  name: string;
  why: string;
  line: number | null;
}

export interface SpecialRule {
  key: string;
  name: string;
  id: string;
  isCoded: boolean;
}

export interface Stance {
  at: Point;
  facing: number;
}

export interface Standing {
  text: string;
  lost: number;
  limit: number;
}

export interface Status {
  revision: string;
  side: Side | null;
  waitingFor: Side | null;
  secretsOf: Side | null;
  prompt: Prompt | null;
  wanted: WantedRoll | null;
  canUndo: boolean;
  ownDice: PerSide<boolean>;
  present: PerSide<boolean>;
  thinking: number | null;
}

export interface Step {
  side: Side | null;
  progress: Progress;
  standing: PerSide<Standing>;
  aim: Aim | null;
  events: LogEntry[];
  earlier?: number;
  units: Unit[];
  gone?: string[];
  marks?: Mark[];
  notes?: string[];
}

export interface Study extends StudySummary {
  findings: string | null;
  notable: NotableGame[];
}

export interface StudyGame {
  token: string;
  name: string;
}

export const everyStudyState = [
  "waiting",
  "running",
  "done",
  "stopped",
  "failed",
] as const;
export type StudyState = (typeof everyStudyState)[number];

export interface StudySummary {
  token: string;
  title: string;
  state: StudyState;
  played: number;
  planned: number;
  verdict: string;
  error: string | null;
  id: string;
  keeping: Keeping;
  finished: number | null;
}

export interface Suggestion extends Preview {
  units: string[];
}

export interface SurvivingArmy {
  ruleSet: string;
  name: string;
  toml: string | null;
  summary: string;
  units: Survivor[];
  notes: string[];
}

export interface Survivor {
  name: string;
  measure: string;
  full: number;
  before: number;
  after: number;
  recovered: number;
  next: number | null;
  fate: string | null;
}

export interface Survivors {
  over: boolean;
  sides: PerSide<SurvivingArmy>;
}

export interface SweepStudy extends Design, Draft {
  kind: "sweep";
  path: string;
  values: string;
}

export interface Table {
  id: string;
  mode: Mode;
  role: Role;
  roles: Role[];
  title: string;
  briefing: string;
  sides: PerSide<string>;
  turnLimit: number;
  hasSecrets: boolean;
  isMeasured: boolean;
  isSimultaneous: boolean;
  isEncirclement: boolean;
  phases: string[];
  nightPhases: string[];
  buyingPhases: string[];
  measure: string;
  counters: KeyedCounter[];
  riskVerbs: RiskVerbs | null;
  terrain: Terrain;
  zones: PerSide<Point[] | null>;
  ledger: Ledger;
}

export interface Task {
  verb: string;
  also: string | null;
  title: string;
  parameters: Parameter[];
  points: PointParameters[];
  refusal: string | null;
  caution: string | null;
  passesOver: string[];
  isUsual: boolean;
  isWait: boolean;
  notes: string[];
}

export interface Terrain {
  width: number;
  depth: number;
  areas: Area[];
  roads: Road[];
}

export interface TextFile {
  name: string;
  text: string;
}

export interface TypeTable {
  key: string;
  noun: string;
  hasRules: boolean;
  models: string[];
  spare: Entry;
}

export interface Undo {
  type: "undo";
}

export interface Unit {
  handle: string;
  name: string;
  leader: string;
  side: Side;
  emblem: Emblem;
  division: string;
  profile: string;
  strength: number;
  fullStrength: number;
  losses: string;
  isPresent: boolean;
  remarks: Remark[];
  on: string | null;
  fights: string[];
  piece: Piece | null;
  unenforced?: string[];
  specialRules?: number[];
}

export interface UnitType {
  table: string;
  key: string;
  name: string;
  rules: string[];
}

export interface UnreadColumn {
  heading: string;
  samples: string[];
}

export interface Update {
  type: "update";
  isFresh: boolean;
  steps: Step[];
  status: Status;
}

export type Value = string | number | boolean | Value[] | Entry;

export const everyValueKind = [
  "number",
  "flag",
  "choice",
  "length",
  "name",
] as const;
export type ValueKind = (typeof everyValueKind)[number];

export interface Vocabulary {
  rolls: RollTerm[];
  conditions: ConditionTerm[];
  hasSmallUnits: boolean;
  mostEffects: number;
}

export interface WantedRoll {
  side: Side;
  isMine: boolean;
  canGoBack: boolean;
  text: string;
  who: string;
  what: string;
  count: number;
  sides: number;
  target: number;
  countsSixes: boolean;
  events: LogEntry[];
}

export interface WholeCommand {
  command: string;
  help: string;
}

export const everyWork = [
  "wall",
  "tower",
  "gate",
  "boom",
  "breach",
  "ditch",
  "ramp",
  "beach",
] as const;
export type Work = (typeof everyWork)[number];

export interface WorkKind {
  name: string;
  emblem: Emblem;
  thickness: number;
}

export interface Workshop {
  form: Form;
  data: Entry;
  citedBy: Record<string, string[]>;
  legends: Legend[];
  starter: Entry;
  blank: Entry;
  armies: ShippedArmy[];
  hasMatchUps: boolean;
  works: WorkKind[];
  carriers: Emblem[];
  vocabulary: Vocabulary;
  typeTables: TypeTable[];
}

export const longestLength = 1200;
