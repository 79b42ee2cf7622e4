// Generated from internal/wire by `make types`. Do not edit.

export interface Adventure {
  system: string;
  name: string;
  author: string;
  licence: string;
  about: string;
  id?: string;
  kind?: string;
  length?: string;
  preset?: string;
  hero?: AdventureHero;
  items?: AdventureItem[];
  counters?: AdventureCounter[];
  scenes?: AdventureScene[];
  rooms?: AdventureRooms;
  "turn-back"?: string;
  tables?: AdventureTable[];
  "lone-guard"?: {
    [k: string]: number;
  };
  handouts?: AdventureHandout[];
  homebrew?: unknown;
}
export interface AdventureHero {
  name: string;
  class: string;
}
export interface AdventureItem {
  name: string;
  text?: string;
}
export interface AdventureCounter {
  name: string;
  text?: string;
  start?: number;
  min?: number;
  max?: number;
  secret?: boolean;
}
export interface AdventureScene {
  id: string;
  title?: string;
  picture?: string;
  text?: string;
  also?: AdventureExtraText[];
  truth?: string;
  notes?: string;
  checks?: AdventurePreparedCheck[];
  people?: AdventurePerson[];
  set?: {
    [k: string]: number;
  };
  change?: {
    [k: string]: number;
  };
  deeds?: string[];
  give?: string[];
  take?: string[];
  hurt?: number;
  heal?: number;
  rest?: string;
  boon?: AdventureBoon;
  advance?: boolean;
  score?: number;
  choices?: AdventureChoice[];
  check?: AdventureCheck;
  fight?: AdventureFight;
  next?: string;
  branch?: AdventureBranch[];
  ending?: string;
  hand?: string[];
  draws?: string[];
  trump?: string;
  coach?: AdventureAdvice[];
}
export interface AdventureExtraText {
  class?: string[];
  spell?: string;
  item?: string[];
  deed?: string[];
  unless?: string[];
  "at-least"?: {
    [k: string]: number;
  };
  "at-most"?: {
    [k: string]: number;
  };
  text: string;
}
export interface AdventurePreparedCheck {
  text?: string;
  ability?: string;
  difficulty: number;
  notes?: string;
}
export interface AdventurePerson {
  name: string;
  face?: string;
  voice?: string;
  notes?: string;
}
export interface AdventureBoon {
  name: string;
  bonus?: number;
  to?: string;
}
export interface AdventureChoice {
  class?: string[];
  spell?: string;
  item?: string[];
  deed?: string[];
  unless?: string[];
  "at-least"?: {
    [k: string]: number;
  };
  "at-most"?: {
    [k: string]: number;
  };
  text: string;
  to?: string;
  check?: AdventureCheck;
  once?: boolean;
}
export interface AdventureCheck {
  ability?: string;
  difficulty: number;
  text?: string;
  pass: string;
  fail: string;
}
export interface AdventureFight {
  foes: AdventureFoe[];
  ambush?: boolean;
  win: string;
  lose: string;
  "stand-off"?: string;
  guard?: number[];
  boss?: boolean;
  "at-once"?: boolean;
}
export interface AdventureFoe {
  foe?: string;
  name?: string;
  face?: string;
  count?: number[];
  size?: {
    [k: string]: number[];
  };
  cards?: string[];
  with?: {
    [k: string]: string;
  };
}
export interface AdventureBranch {
  class?: string[];
  spell?: string;
  item?: string[];
  deed?: string[];
  unless?: string[];
  "at-least"?: {
    [k: string]: number;
  };
  "at-most"?: {
    [k: string]: number;
  };
  to: string;
}
export interface AdventureAdvice {
  when: string;
  round?: number;
  text: string;
  cards?: string[];
  "foes-hold"?: string[];
}
export interface AdventureRooms {
  clubs: string[];
  diamonds: string[];
  hearts: string[];
  spades: string[];
}
export interface AdventureTable {
  name: string;
  columns: string[][];
}
export interface AdventureHandout {
  title: string;
  text?: string;
  picture?: string;
}
export interface AdventureDraft {
  adventure: Adventure;
  stamp?: string;
  faults?: AdventureFault[];
  link?: string;
}
export interface AdventureFault {
  text: string;
  path: string[];
  scene?: string;
  line?: number;
  flow?: boolean;
  kind?: string;
}
export interface AdventureExport {
  owner?: string;
  id?: string;
  hostKey?: string;
  seat?: Pass;
}
export interface Pass {
  table: string;
  secret: string;
}
export interface AdventureFightGrade {
  heroes: number;
  grade: string;
  win: number;
  down: number;
  rounds: number;
}
export interface AdventureFightReport {
  scene: string;
  title?: string;
  boss?: boolean;
  fought: number;
  hurt_rate: number;
  lost_rate: number;
  stand_off_rate: number;
  rounds: number;
  short_rate: number;
}
export interface AdventureGuide {
  reminders?: string[];
  ways?: AdventureWay[];
  foes?: Command[];
}
export interface AdventureWay {
  text?: string;
  needs?: string;
  closed?: boolean;
  check?: AdventurePreparedCheck;
  leads: AdventureLead[];
}
export interface AdventureLead {
  outcome?: string;
  scene: string;
  page?: string;
  title?: string;
}
export interface Command {
  actor: number;
  verb: string;
  decision?: number;
  targets?: number[];
  cards?: string[];
  name?: string;
  number?: number;
  text?: string;
  args?: {
    [k: string]: string;
  };
}
export interface AdventureLink {
  link?: string;
}
export interface AdventureListing {
  kind: string;
  length?: string;
  picture?: string;
  scenes: number;
  faults?: number;
  link?: string;
}
export interface AdventureOutcomes {
  scene: string;
  title?: string;
  ending?: string;
  runs: number;
  rate: number;
  reached: number;
  why?: string;
}
export interface AdventureRef {
  owner?: string;
  id?: string;
  game?: string;
  builtIn?: string;
}
export interface AdventureReport {
  adventure: string;
  party: string[];
  runs: number;
  seed: number;
  preset: string;
  win_rate: number;
  endings: AdventureOutcomes[];
  defeats: AdventureOutcomes[];
  stuck: AdventureOutcomes[];
  fights: AdventureFightReport[];
  scenes: AdventureSceneReport[];
  unseen: string[];
  decisions: number;
  score?: number;
}
export interface AdventureSceneReport {
  scene: string;
  reached: number;
  lost: number;
  died: number;
  ended: number;
  stuck: number;
}
export interface AdventureRequests {
  get: AdventureRef;
  save: AdventureSave;
  words: AdventureWordsQuery;
  share: AdventureShare;
  shared: AdventureLink;
  export: AdventureExport;
}
export interface AdventureSave {
  owner?: string;
  id?: string;
  hostKey?: string;
  seat?: Pass;
  adventure: Adventure;
  stamp?: string;
  session?: string;
}
export interface AdventureWordsQuery {
  owner?: string;
  id?: string;
  game: string;
  kind?: string;
  brief?: boolean;
  text?: string;
  names?: string[];
  skip?: number;
  limit?: number;
}
export interface AdventureShare {
  owner?: string;
  id?: string;
  hostKey?: string;
  on?: boolean;
}
export interface AdventureResponses {
  get: AdventureDraft;
  save: AdventureSaved;
  words: AdventureWords;
  share: AdventureLink;
  shared: SharedAdventure;
}
export interface AdventureSaved {
  listing: LibraryPack;
  faults?: AdventureFault[];
}
export interface LibraryPack {
  name: string;
  author?: string;
  licence?: string;
  about?: string;
  resting?: boolean;
  id: string;
  game: string;
  stamp: string;
  contents?: string;
  changed?: string;
  notice?: string;
  adventure?: AdventureListing;
}
export interface AdventureWords {
  classes: Class[];
  optionalClasses?: Class[];
  foes: Foe[];
  abilities: string[];
  spells: string[];
  items: string[];
  sizes: string[];
  presets?: Preset[];
  builtIn: BuiltInAdventure[];
  partial?: string[];
  totals?: {
    [k: string]: number;
  };
}
export interface Class {
  id: string;
  name: string;
  face: string;
  suit?: string;
  tagline: string;
  traits: Trait[];
  optionalTraits?: OptionalTrait[];
  names: string[];
  option?: string;
}
export interface Trait {
  name: string;
  text: string;
  tag?: Tag;
  rule?: string;
  card?: PowerCard;
}
export interface Tag {
  text: string;
  tone?: string;
}
export interface PowerCard {
  kind: string;
  cost?: string;
  limit?: string;
  uses?: number;
}
export interface OptionalTrait {
  option: string;
  trait: Trait;
}
export interface Foe {
  name: string;
  face: string;
  summary: string;
  text?: string;
  notes?: string;
  values: {
    [k: string]: string;
  };
}
export interface Preset {
  id: string;
  label: string;
  hint: string;
  options?: {
    [k: string]: string;
  };
}
export interface BuiltInAdventure {
  id: string;
  name: string;
  kind: string;
  about?: string;
}
export interface SharedAdventure {
  name: string;
  game: string;
  about?: string;
  author?: string;
  length?: string;
}
export interface Ask {
  type: string;
  id?: string;
  secret?: string;
  after?: number;
  brief?: boolean;
  announce?: boolean;
  before?: number;
  command?: Command;
  more?: Command[];
  character?: number;
  seat?: string;
  ref?: string;
  text?: string;
  to?: number[];
  approve?: boolean;
  on?: boolean;
  orders?: {
    [k: string]: string;
  };
  hero?: NewHero;
  settings?: Settings;
  foes?: Command[];
  version?: number;
  page?: Page;
  show?: Shown;
  kind?: string;
  of?: string;
  skip?: number;
  stamp?: string;
  names?: string[];
  limit?: number;
  post?: boolean;
  as?: Speaker;
  pack?: PackKey;
  design?: Design;
  url?: string;
  push?: PushSubscription;
  group?: boolean;
}
export interface NewHero {
  name: string;
  class: string;
  face?: string;
}
export interface Settings {
  name: string;
  closed?: boolean;
  openHands?: boolean;
  hideOdds?: boolean;
  hideSuggestions?: boolean;
  flow?: string;
  pace?: string;
  strongBots?: boolean;
  countdown?: number;
  deadline?: number;
}
export interface Page {
  id?: string;
  kind: string;
  title: string;
  picture?: string;
  revision?: number;
  text?: string;
  body?: Node[];
  shared?: boolean;
  character?: number;
  to?: number[];
  notes?: string;
  foes?: Command[];
  fight?: boolean;
  played?: boolean;
  checks?: AdventurePreparedCheck[];
  people?: AdventurePerson[];
  script?: AdventureScene;
  continues?: boolean;
  of?: string;
  adventure?: Adventure;
  pack?: string;
  summary?: string;
  guide?: AdventureGuide;
  counters?: StoryCounter[];
}
export interface Node {
  tag?: string;
  text?: string;
  href?: string;
  picture?: string;
  start?: number;
  children?: Node[];
}
export interface StoryCounter {
  name: string;
  text?: string;
  value: number;
  max?: number;
  secret?: boolean;
}
export interface Shown {
  picture: string;
  spot?: Spot;
  at?: number;
}
export interface Spot {
  x: number;
  y: number;
}
export interface Speaker {
  name: string;
  face?: string;
}
export interface PackKey {
  owner?: string;
  id?: string;
}
export interface Design {
  kind: string;
  was?: string;
  values?: {
    [k: string]: string;
  };
  rows?: {
    [k: string]: string;
  }[];
  powers?: {
    [k: string]: string;
  }[];
  with?: Design[];
}
export interface PushSubscription {
  endpoint: string;
  keys: PushKeys;
}
export interface PushKeys {
  p256dh: string;
  auth: string;
}
export interface Attempt {
  class?: string;
  size?: number;
  hand?: string[];
  seen?: string[];
  packs?: number;
  trump?: string;
  untrained?: boolean;
  modifier?: number;
  options?: {
    [k: string]: string;
  };
  against?: number;
}
export interface BalanceReport {
  charts?: Chart[];
  headline?: number;
}
export interface Chart {
  title: string;
  about?: string;
  basis?: string;
  verdict?: Tag;
  bars?: Bar[];
  note?: string;
}
export interface Bar {
  name: string;
  face?: string;
  mine?: boolean;
  length: number;
  text: string;
  tag?: Tag;
}
export interface Book {
  title: string;
  html: string;
  sections: RulebookSection[];
  rules: Rule[];
}
export interface RulebookSection {
  id: string;
  title: string;
}
export interface Rule {
  id: string;
  title: string;
  marks: string[];
  summary: string;
}
export interface CardChoice {
  zone?: string;
  options?: CardOption[];
  min: number;
  max: number;
  pad?: boolean;
  together?: boolean;
  suggested?: string[];
}
export interface CardOption {
  card: string;
  why?: string;
  look?: string;
  badge?: string;
  tone?: string;
  note?: string;
}
export interface Catalog {
  classes: Class[];
  optionalClasses?: Class[];
  foes: Foe[];
}
export interface Cell {
  class: string;
  fights: number;
  wins: number;
  unfinished: number;
  win_rate: number;
  win_rate_interval: number[];
}
export interface CharacterView {
  id: number;
  name: string;
  face: string;
  class?: string;
  foe?: boolean;
  absent?: boolean;
  summoner?: number;
  suit?: string;
  out?: boolean;
  involved?: boolean;
  row?: string;
  status?: Tag[];
  badge?: NumberBadge;
  counters?: Counters;
  slots?: string[];
  zones?: Zone[];
  skills?: Choice[];
}
export interface NumberBadge {
  label: string;
  value: string;
  tone?: string;
}
export interface Counters {
  left: number;
  of: number;
}
export interface Zone {
  id: string;
  label: string;
  note?: string;
  cards?: ShownCard[];
  count: number;
  onTile?: boolean;
}
export interface ShownCard {
  card?: string;
  look?: string;
  note?: string;
}
export interface Choice {
  value: string;
  label: string;
  hint?: string;
}
export interface ChartLine {
  label: string;
  attempt: Attempt;
}
export interface ChoicePage {
  choices?: Choice[];
  total?: number;
  skipped?: number;
  more?: boolean;
}
export interface ChoiceQuery {
  owner?: string;
  id?: string;
  ref: string;
  brief?: boolean;
  text?: string;
  names?: string[];
  skip?: number;
  limit?: number;
}
export interface Comparison {
  duel?: boolean;
  sides: Side[];
  verdict?: string;
  note?: string;
  tag?: Tag;
}
export interface Side {
  who: number;
  label: string;
  face: string;
  terms?: Term[];
  total?: NumberBadge;
  won?: boolean;
}
export interface Term {
  op?: string;
  card?: ShownCard;
  value?: string;
  shield?: boolean;
  label?: string;
}
export interface Damage {
  dealt: number;
  taken: number;
}
export interface Difference {
  title: string;
  lost?: string[];
  changed?: string[];
  added?: string[];
}
export interface Encoding {
  name: string;
  title: string;
}
export interface EngineSection {
  title: string;
  traits?: Trait[];
}
export interface Entry {
  kind?: string;
  actor?: number;
  face?: string;
  picture?: string;
  head: Span[];
  lines?: Span[][];
  tag?: Tag;
  rules?: string[];
  notable?: boolean;
  routine?: boolean;
  clash?: Comparison;
  only?: number[];
  seq: number;
  at: number;
  undoes?: Range;
  undone?: boolean;
  lasting?: boolean;
}
export interface Span {
  text?: string;
  card?: string;
  strong?: boolean;
  only?: number[];
  else?: string;
}
export interface Range {
  from: number;
  to: number;
}
export interface EntryCard {
  name: string;
  face?: string;
  suit?: string;
  summary?: string;
  text?: string;
  seals?: NumberBadge[];
  traits?: Trait[];
}
export interface EntryList {
  form: Form;
  own?: Listing[];
  builtIn?: Listing[];
  ownTotal?: number;
  builtInTotal?: number;
  columns?: Heading[];
}
export interface Form {
  kind: string;
  title: string;
  noun: string;
  hint: string;
  most: number;
  fields?: Field[];
  sentence?: SentenceForm;
  rows?: RowForm;
  powers?: RowForm;
  taken?: string;
  playable?: boolean;
  invents?: string[];
}
export interface Field {
  key: string;
  kind: string;
  label: string;
  hint?: string;
  default?: string;
  min?: number;
  max?: number;
  choices?: Choice[];
  rest?: string;
  open?: boolean;
  required?: boolean;
  more?: boolean;
  when?: string;
  is?: string[];
}
export interface SentenceForm {
  label: string;
  replaces?: string[];
  absent?: {
    [k: string]: string;
  };
  blank?: {
    [k: string]: string;
  };
  examples?: Example[];
}
export interface Example {
  name: string;
  text: string;
  values: {
    [k: string]: string;
  };
}
export interface RowForm {
  title: string;
  noun: string;
  hint?: string;
  most: number;
  fields: Field[];
  hiddenIfEmpty?: boolean;
  sentence?: SentenceForm;
}
export interface Listing {
  name: string;
  face?: string;
  suit?: string;
  summary?: string;
}
export interface Heading {
  name: string;
  required?: boolean;
}
export interface EntryLists {
  racks: EntryList[];
}
export interface EntryListsQuery {
  owner?: string;
  id?: string;
  brief?: boolean;
}
export interface EntryPage {
  entries?: Listing[];
  total?: number;
  skipped?: number;
  more?: boolean;
}
export interface EntryPreview {
  plate: EntryCard;
  with?: EntryCard[];
  problem?: string;
  note?: string;
}
export interface EntryQuery {
  owner?: string;
  id?: string;
  kind: string;
  builtIn?: boolean;
  brief?: boolean;
  text?: string;
  names?: string[];
  skip?: number;
  limit?: number;
}
export interface EntryRef {
  kind: string;
  name: string;
  builtIn?: boolean;
}
export interface Estimate {
  fights: number;
  win: Odds;
  down: Odds;
  death?: Odds;
  rounds: number;
  grade: string;
  leftOut?: string[];
  foes?: Command[];
}
export interface Odds {
  chance: number;
  text: string;
  tone: string;
}
export interface Event {
  kind?: string;
  actor?: number;
  face?: string;
  picture?: string;
  head: Span[];
  lines?: Span[][];
  tag?: Tag;
  rules?: string[];
  notable?: boolean;
  routine?: boolean;
  clash?: Comparison;
  only?: number[];
}
export interface Extent {
  total?: number;
  skipped?: number;
  more?: boolean;
}
export interface FightGrades {
  grades: AdventureFightGrade[];
}
export interface GameData {
  info: Info;
  catalog: Catalog;
  rules: Rule[];
}
export interface Info {
  id: string;
  title: string;
  pitch: string;
  facts: string;
  modes: Mode[];
  options: Option[];
  presets: Preset[];
  lab: LabSetup;
}
export interface Mode {
  id: string;
  label: string;
  hint: string;
  noGm?: boolean;
  solo?: string;
}
export interface Option {
  id: string;
  label: string;
  rule?: string;
  choices: Choice[];
  quick?: string;
  post?: string;
}
export interface LabSetup {
  party: string[];
  foes: string[];
  heroHint: string;
  foeHint: string;
  chartAbout: string;
  chartRule: string;
  chartLines: ChartLine[];
  largestHand: number;
}
export interface Held {
  actor: number;
  ref?: string;
  text?: Span[];
  ahead?: boolean;
}
export interface Hero {
  name: string;
  class?: string;
  face: string;
  share: number;
  damage: Damage;
  down_rate: number;
  death_rate: number;
}
export interface Hint {
  command: Command;
  reason: string;
}
export interface ImportResult {
  sheets?: string[];
  sheet?: string;
  headings?: string[];
  rows?: string[][];
  columns?: {
    [k: string]: number;
  };
  encoding?: string;
  encodings?: Encoding[];
  sound?: number;
  skipped?: string[];
  faults?: string[];
  notices?: string[];
  count?: number;
  replaced?: number;
  sample?: EntryCard[];
}
export interface InviteKey {
  invite: string;
  secrets?: string[];
}
export interface Join {
  invite: string;
  secret: string;
  hero?: NewHero;
  claim?: number;
  again?: boolean;
}
export interface KeptSeat {
  table: string;
  secret: string;
  guests?: string[];
}
export interface Keys {
  hostKey?: string;
  owners?: string[];
  seats?: KeptSeat[];
}
export interface KeysBackup {
  keys?: Keys;
}
export interface LabAdventure {
  owner?: string;
  id?: string;
  party?: string[];
  runs: number;
  seed: number;
  suggested?: boolean;
}
export interface LabAttempts {
  owner?: string;
  packs?: PackKey[];
  attempts: Attempt[];
}
export interface LabCatalog {
  classes: Class[];
  optionalClasses?: Class[];
  foes: Foe[];
  total?: number;
  skipped?: number;
  more?: boolean;
}
export interface LabCatalogQuery {
  owner?: string;
  packs?: PackKey[];
  brief?: boolean;
  text?: string;
  names?: string[];
  skip?: number;
  limit?: number;
}
export interface LabCurve {
  scale: string;
  about: string;
  points: LabPoint[];
}
export interface LabPoint {
  against: number;
  label?: string;
  fraction: string;
  chance: number;
}
export interface LabCurves {
  curves: LabCurve[];
}
export interface LabDuels {
  owner?: string;
  packs?: PackKey[];
  classes?: string[];
  options?: {
    [k: string]: string;
  };
  fights: number;
  seed: number;
}
export interface LabFights {
  owner?: string;
  packs?: PackKey[];
  party: string[];
  foes: string[];
  options?: {
    [k: string]: string;
  };
  first?: string;
  fights: number;
  seed: number;
}
export interface LabGrade {
  owner?: string;
  id?: string;
  scene: string;
  party?: string[];
}
export interface LabProgress {
  played: number;
  of: number;
}
export interface LabReplay {
  owner?: string;
  packs?: PackKey[];
  party: string[];
  foes: string[];
  options?: {
    [k: string]: string;
  };
  first?: string;
  fight: number;
  seed: number;
}
export interface LabRequests {
  catalog: LabCatalogQuery;
  duels: LabDuels;
  fights: LabFights;
  replay: LabReplay;
  curves: LabAttempts;
  trial: PackTrial;
  adventure: LabAdventure;
  grade: LabGrade;
}
export interface PackTrial {
  owner?: string;
  id?: string;
  design: Design;
  preset?: string;
}
export interface LabResponses {
  catalog: LabCatalog;
  duels: Matrix;
  fights: Result;
  replay: Replay;
  curves: LabCurves;
  trial: BalanceReport;
  adventure: AdventureReport;
  grade: FightGrades;
}
export interface Matrix {
  fights: number;
  seed: number;
  classes: string[];
  matrix: Row[];
  mirror: Record;
  unfinished: number;
  decisions: number;
  seconds: number;
  interrupted?: boolean;
  left_out?: string[];
}
export interface Row {
  class: string;
  name: string;
  overall: Record;
  against: Cell[];
}
export interface Record {
  fights: number;
  wins: number;
  unfinished: number;
  win_rate: number;
  win_rate_interval: number[];
}
export interface Result {
  fights: number;
  seed: number;
  wins: number;
  losses: number;
  unfinished: number;
  win_rate: number;
  win_rate_interval: number[];
  rounds: Rounds;
  damage: Damage;
  life_lost: number;
  down_rate: number;
  death_rate: number;
  grade: string;
  heroes: Hero[];
  worst_fight: number;
  decisions: number;
  seconds: number;
  interrupted?: boolean;
  left_out?: string[];
}
export interface Rounds {
  mean: number;
  median: number;
  p90: number;
  max: number;
}
export interface Replay {
  fight: number;
  outcome: string;
  rounds: number;
  events: Event[];
}
export interface LastLook {
  seq: number;
  away: number;
}
export interface Library {
  packs?: LibraryPack[];
  adventures?: LibraryPack[];
  changes?: LibraryChange[];
}
export interface LibraryChange {
  id: string;
  pack: string;
  name: string;
  game: string;
  text: string;
  at: number;
  next?: boolean;
  made?: boolean;
  undid?: boolean;
}
export interface Link {
  url: string;
  local?: boolean;
  qr: string[];
}
export interface ListedTable {
  id: string;
  name: string;
  game: string;
  mode: string;
  heroes?: Member[];
  owned?: boolean;
  archived?: boolean;
  byPost?: boolean;
  bestScore?: number;
  as?: string;
  yourMove?: boolean;
  due?: number;
  here?: number;
  played: number;
}
export interface Member {
  id: number;
  name: string;
  face: string;
  class?: string;
  foe?: boolean;
  absent?: boolean;
  summoner?: number;
}
export interface Lobby {
  name: string;
  game: string;
  mode: string;
  heroes?: Member[];
  classes?: Class[];
  closed?: boolean;
  full?: boolean;
  claimable?: number[];
  companions?: number[];
  seats?: OwnSeat[];
}
export interface OwnSeat {
  secret: string;
  name: string;
  host?: boolean;
  heroes?: Member[];
}
export interface LobbyPage {
  name: string;
  game: string;
  mode: string;
  heroes?: Member[];
  classes?: Class[];
  closed?: boolean;
  full?: boolean;
  claimable?: number[];
  companions?: number[];
  seats?: OwnSeat[];
  total?: number;
  skipped?: number;
  more?: boolean;
}
export interface LobbyQuery {
  invite: string;
  secrets?: string[];
  brief?: boolean;
  text?: string;
  names?: string[];
  skip?: number;
  limit?: number;
}
export interface ManageRequest {
  owner: string;
  name?: string;
  archived?: boolean;
  delete?: boolean;
}
export interface Message {
  update?: Update;
  reply?: Reply;
  bye?: string;
  coming?: number;
}
export interface Update {
  room: Room;
  game: View;
  entries?: Entry[];
  gap?: boolean;
}
export interface Room {
  version: number;
  countdown?: number;
  due?: number;
  id: string;
  game: string;
  mode: string;
  seats: Seat[];
  settings: Settings;
  options: {
    [k: string]: string;
  };
  deck?: string;
  resting?: boolean;
  bots?: number[];
  botFoes?: boolean;
  paused?: boolean;
  scene?: string;
  handedToDeckhand?: boolean;
  shown?: Shown;
  you: string;
  orders?: Orders[];
  held?: Held[];
  requests?: Request[];
  invites?: number;
  undo?: UndoPoint;
  pages?: number;
  packs?: TablePack[];
  yourDue?: number;
  lastLook?: LastLook;
  notices?: Notices;
}
export interface Seat {
  id: string;
  name: string;
  host?: boolean;
  gm?: boolean;
  runs?: number[];
  autoplay?: number[];
  away?: boolean;
  display?: boolean;
  owner?: boolean;
}
export interface Orders {
  character: number;
  offered: Option[];
  chosen: {
    [k: string]: string;
  };
}
export interface Request {
  ref: string;
  kind: string;
  seat: string;
  character: number;
  text?: string;
  move?: Move;
  command?: Command;
  design?: Design;
  version?: number;
}
export interface Move {
  command: Command;
  group: string;
  label: string;
  hint?: string;
  rule?: string;
  primary?: boolean;
  reason?: string;
  decline?: boolean;
  dilemma?: boolean;
  odds?: Odds;
  proposal?: boolean;
  targets?: TargetChoice;
  cards?: CardChoice;
  fields?: Field[];
  refusal?: Refusal;
}
export interface TargetChoice {
  label?: string;
  options?: number[];
  min: number;
  max: number;
  ordered?: boolean;
  suggested?: number[];
}
export interface Refusal {
  rule?: string;
  reason: string;
  busy?: boolean;
}
export interface UndoPoint {
  version: number;
  text: Span[];
  steps: number;
  landmark?: boolean;
  request?: boolean;
}
export interface TablePack {
  id: string;
  name: string;
  stamp: string;
}
export interface Notices {
  webhook?: string;
  group?: string;
  browsers?: string[];
  lost?: string;
}
export interface View {
  phase: string;
  picture?: string;
  counters?: StoryCounter[];
  round?: number;
  suit?: string;
  suitLabel?: string;
  deck: number;
  discards?: string[];
  unnamedDiscards?: number;
  instructions?: Span[][];
  cast?: CharacterView[];
  waiting?: number[];
  answer?: boolean;
  prompt: Prompt;
  coach?: Span[];
  notes?: Span[];
  clash?: Comparison;
  roles?: Role[];
}
export interface Prompt {
  title: string;
  text?: Span[];
  seal?: NumberBadge;
  always?: OrderOffer;
}
export interface OrderOffer {
  order: string;
  value: string;
  label: string;
}
export interface Role {
  actor: number;
  prompt?: Prompt;
  notice?: Prompt;
  moves?: Move[];
  zones?: Zone[];
}
export interface Reply {
  id: string;
  refusal?: Refusal;
  unsure?: boolean;
  stood?: number;
  held?: boolean;
  preview?: Preview;
  sheet?: Sheet;
  entries?: Entry[];
  more?: boolean;
  before?: number;
  link?: Link;
  hint?: Hint;
  estimate?: Estimate;
  points?: UndoPoint[];
  pages?: Page[];
  choices?: Choice[];
  skipped?: number;
  total?: number;
  saved?: AdventureSaved;
  catalog?: Catalog;
  unfit?: string;
  serverUpdate?: boolean;
  pushKey?: string;
}
export interface Preview {
  refusal?: Refusal;
  button?: Span[];
  terms?: Term[];
  headline?: Span[];
  detail?: Span[];
  cards?: CardOption[];
  slots?: string[];
  ladder?: Odds[];
}
export interface Sheet {
  about: number;
  sections?: EngineSection[];
  moves?: Move[];
}
export interface NewTable {
  owner: string;
  hostKey?: string;
  game: string;
  mode?: string;
  name?: string;
  preset?: string;
  flow?: string;
  deadline?: number;
  deck?: string;
  adventure?: string;
  link?: string;
  scene?: string;
}
export interface OwnerKey {
  owner: string;
}
export interface PackChange {
  owner?: string;
  id?: string;
  hostKey?: string;
  seat?: Pass;
  name?: string;
  resting?: boolean;
  details?: PackDetails;
  drop?: EntryRef;
  put?: Design;
}
export interface PackDetails {
  name: string;
  author?: string;
  licence?: string;
  about?: string;
  resting?: boolean;
}
export interface PackComparison {
  differences?: Difference[];
  unreadable?: boolean;
}
export interface PackDesign {
  owner?: string;
  id?: string;
  design: Design;
}
export interface PackEntry {
  owner?: string;
  id?: string;
  hostKey?: string;
  seat?: Pass;
  kind: string;
  name: string;
  builtIn?: boolean;
}
export interface PackFile {
  owner?: string;
  id?: string;
  hostKey?: string;
  seat?: Pass;
  name: string;
  file: string;
}
export interface PackRequests {
  racks: EntryListsQuery;
  entries: EntryQuery;
  choices: ChoiceQuery;
  design: PackEntry;
  proof: PackDesign;
  change: PackChange;
  sheet: SpreadsheetImport;
  sentence: PackSentence;
  try: PackTryout;
}
export interface SpreadsheetImport {
  owner?: string;
  id?: string;
  hostKey?: string;
  seat?: Pass;
  name: string;
  file: string;
  kind: string;
  sheet?: string;
  columns?: {
    [k: string]: number;
  };
  headless?: boolean;
  encoding?: string;
  skipFaulty?: boolean;
  keep?: boolean;
}
export interface PackSentence {
  owner?: string;
  id?: string;
  kind: string;
  part: string;
  values: {
    [k: string]: string;
  };
}
export interface PackTryout {
  owner?: string;
  id?: string;
  design: Design;
  preset?: string;
  hostKey?: string;
  seat?: Pass;
}
export interface PackResponses {
  racks: EntryLists;
  entries: EntryPage;
  choices: ChoicePage;
  design: Design;
  proof: EntryPreview;
  change: LibraryPack;
  sheet: ImportResult;
  sentence: Sentence;
  try: Pass;
}
export interface Sentence {
  values: {
    [k: string]: string;
  };
  parts: Part[];
  text: string;
  problem?: string;
}
export interface Part {
  clause: string;
  before?: string;
  field: Field;
  after?: string;
  value: string;
  unset?: boolean;
  clears?: string[];
}
export interface PackUndo {
  owner?: string;
  id?: string;
  change: string;
  back?: boolean;
}
export interface Problem {
  error: string;
}
export interface Search {
  brief?: boolean;
  text?: string;
  names?: string[];
  skip?: number;
  limit?: number;
}
export interface Share {
  hostKey: string;
  wifi?: boolean;
  tunnel?: string;
  internet?: boolean;
}
export interface Sharing {
  local: string;
  wifi?: boolean;
  tunnel?: string;
  internet?: boolean;
  connecting?: boolean;
  failure?: string;
}
export interface Site {
  games: Info[];
  needsHostKey?: boolean;
  shareable?: boolean;
}
export interface TableList {
  tables?: ListedTable[];
}
export interface TableListQuery {
  owner?: string;
  passes?: Pass[];
}
export interface UploadedPicture {
  picture: string;
}
