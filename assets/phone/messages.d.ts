// Written by `python -m build.page.declarations`, from game/phones/messages.py.
export type FromPhone = Hello | Join | Press | Speak | Ping;
export type ToPhone = Joining | Waiting | Table | Results | Narration | Notice | Signal | TimeLeft | Token | Labels | Welcome | Pong | Farewell;
export type Screen = Joining | Waiting | Table | Results;
export type Label = "yourName" | "yourFace" | "join" | "code" | "go" | "connecting" | "reconnecting" | "stillTrying" | "notSent" | "playHere" | "unknown" | "wait" | "replaced" | "closed" | "jump" | "uno" | "benched" | "hand" | "topCard" | "faceDown" | "players" | "fits" | "twin" | "new" | "react" | "sort" | "state" | "menu" | "back" | "done" | "close" | "language" | "save" | "previous" | "next" | "qr" | "sound" | "buzz" | "lately";

export interface Hello {
  type: "Hello";
  secret: string;
  token: string;
  languages: ReadonlyArray<string>;
}

export interface Join {
  type: "Join";
  name: string;
  animal: number | null;
}

export interface Press {
  type: "Press";
  offer: string;
  stamp: number;
  step?: -1 | 1;
  typed?: string;
}

export interface Speak {
  type: "Speak";
  language: string;
}

export interface Ping {
  type: "Ping";
  sent: number;
  last: Trip | null;
  touched: boolean;
}

export interface Trip {
  sent: number;
  turned: number;
  back: number;
}

export interface Joining {
  type: "Joining";
  note: string;
  faces: ReadonlyArray<Likeness>;
}

export interface Likeness {
  label: string;
  portrait: Portrait;
}

export interface Portrait {
  animal: number;
  seat: number;
}

export interface Waiting {
  type: "Waiting";
  name: string;
  title: string;
  text: string;
  seats: ReadonlyArray<SeatRow>;
  commands: ReadonlyArray<Command>;
  sheets: ReadonlyArray<Sheet>;
  portrait: Portrait | null;
  summary: string;
  request: Request | null;
  adders: ReadonlyArray<Command>;
  game: Game | null;
}

export interface SeatRow {
  name: string;
  count: number | null;
  summary: string;
  on_turn: boolean;
  is_you: boolean;
  away: boolean;
  place: number | null;
  peril: "danger" | "knocked-out" | "none";
  portrait: Portrait | null;
  sheet: string;
  has_shouted: boolean;
}

export interface Command {
  offer: string;
  label: string;
  place: "aside" | "main" | "menu";
  kind: "button" | "choice" | "name" | "stepper" | "switch";
  on: boolean;
  value: string;
  note: string;
  cards: string;
  heading: string;
  anywhere: boolean;
}

export interface Sheet {
  key: string;
  title: string;
  rows: ReadonlyArray<SheetRow>;
  note: string;
  commands: ReadonlyArray<Command>;
  under: string | null;
  portrait: Portrait | null;
  code: ReadonlyArray<string>;
}

export interface SheetRow {
  label: string;
  value: string;
  detail: string;
  strong: boolean;
  cards: string;
}

export interface Request {
  question: string;
  number: string;
  commands: ReadonlyArray<Command>;
}

export interface Game {
  title: string;
  about: string;
  cards: string;
  sheet: string;
}

export interface Table {
  type: "Table";
  name: string;
  summary: string;
  card: number;
  hand: ReadonlyArray<Face>;
  top: Face | null;
  colour: "b" | "g" | "r" | "y" | null;
  turn: string;
  on_turn: boolean;
  place: number | null;
  peril: "danger" | "knocked-out" | "none";
  needs: string;
  owed: number;
  seats: ReadonlyArray<SeatRow>;
  direction: -1 | 1;
  prompt: string;
  news: ReadonlyArray<NewsLine>;
  banner: string;
  moves: ReadonlyArray<MoveButton>;
  choices: ReadonlyArray<MoveButton>;
  shown: Shown | null;
  introductions: ReadonlyArray<CardNote>;
  jump: RaceKey;
  uno: RaceKey;
  reactions: ReadonlyArray<ReactionButton>;
  state: string;
  commands: ReadonlyArray<Command>;
  sheets: ReadonlyArray<Sheet>;
  portrait: Portrait | null;
  request: Request | null;
}

export interface Face {
  code: string;
  name: string;
  mark: "fits" | "none" | "twin" | "unfit";
  offer: string;
  about: string;
  is_new: boolean;
}

export interface NewsLine {
  text: string;
  tone: "bad" | "good" | "plain";
  portrait: Portrait | null;
}

export interface MoveButton {
  offer: string;
  label: string;
  detail: string;
  lit: boolean;
  colour: "b" | "g" | "r" | "y" | null;
}

export interface Shown {
  title: string;
  cards: ReadonlyArray<Face>;
}

export interface CardNote {
  face: string;
  left: ReadonlyArray<string>;
  arrow: -1 | 1;
  right: ReadonlyArray<string>;
  text: string;
}

export interface RaceKey {
  state: "absent" | "benched" | "lit" | "ready";
  offer: string;
}

export interface ReactionButton {
  offer: string;
  label: string;
  is_ready: boolean;
}

export interface Results {
  type: "Results";
  name: string;
  title: string;
  caption: string;
  rows: ReadonlyArray<ResultRow>;
  outcome: "lost" | "open" | "won";
  is_final: boolean;
  sitters: ReadonlyArray<Sitter>;
  award: Prize | null;
  text: string;
  commands: ReadonlyArray<Command>;
  sheets: ReadonlyArray<Sheet>;
  portrait: Portrait | null;
  summary: string;
  request: Request | null;
}

export interface ResultRow {
  name: string;
  portrait: Portrait;
  total: string;
  before: string;
  was: number;
  gain: string;
  pays: number | null;
  cards: ReadonlyArray<Face>;
  detail: string;
  place: number | null;
  is_you: boolean;
}

export interface Sitter {
  animal: number;
  mood: "beaten" | "calm" | "happy";
}

export interface Prize {
  heading: string;
  title: string;
  reason: string;
}

export interface Narration {
  type: "Narration";
  text: string;
}

export interface Notice {
  type: "Notice";
  text: string;
  is_refusal: boolean;
}

export interface Signal {
  type: "Signal";
  name: "chime" | "look-away" | "lost" | "refused" | "round-lost" | "round-won" | "turn" | "twin" | "won";
  sound: boolean;
  buzz: boolean;
}

export interface TimeLeft {
  type: "TimeLeft";
  whole: number;
  left: number;
  is_running: boolean;
  warns_from: number;
  name: string;
  warning: string;
}

export interface Token {
  type: "Token";
  token: string;
}

export interface Labels {
  type: "Labels";
  language: string;
  words: Record<string, string>;
  languages: Record<string, string>;
}

export interface Welcome {
  type: "Welcome";
  secret: string;
}

export interface Pong {
  type: "Pong";
  sent: number;
  turned: number;
}

export interface Farewell {
  type: "Farewell";
  reason: "closed" | "replaced" | "unknown" | "wait";
}
