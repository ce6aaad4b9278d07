// What a room sends, for the type checker alone. tuxedo/web/page_state.py writes these shapes.
// Money is whole cents. A key marked `?` is left out when it would be empty, zero or false.

import type { Attempt, Classroom, Overview } from "./class/protocol.js";

export type Piles = Record<string, (string | null)[]>;

export interface Welcome {
  type: "welcome";
  role: "guest" | "host" | "screen";
  name: string;
  last: number;
  links: { seat_link?: string; link?: string; code?: string; screen_link?: string };
  qr?: string[];
  own_qr?: string[];
}

export interface State {
  type: "state";
  room?: Room;
  you?: You;
  rules?: Block[];
  dealing?: { piles: Piles; drawn: number[]; sides: number[] } | null;
  news?: News[];
  class?: Overview;
  /** In a class it arrives as `room`, and class/own_table.js moves it here. */
  classroom?: Classroom;
}

export interface Reply {
  type: "reply";
  n: number | null;
  ok: boolean;
  text?: string[];
  error?: string;
  extra?: { csv?: string; page?: string; tables?: Record<string, string> };
}

export interface Bye {
  type: "bye";
  why: "name" | "secret" | "wait" | "room" | "message" | "kicked" | "replaced" | "closed" | "paused";
  error: string;
}

export type Message = Welcome | State | Reply | Bye | { type: "pong" };

export interface Room {
  kind: "table" | "class";
  phase: "open" | "gathering" | "playing" | "podium";
  stamp: number;
  played: number;
  rounds: number;
  players: Player[];
  turn: string | null;
  secret: boolean;
  clock: number;
  seconds_left: number | null;
  regulars: boolean;
  led: boolean;
  unit: string;
  stakes: Stake[];
  purses: Record<string, number>;
  locked: boolean;
}

export interface Player {
  name: string;
  colour: number;
  cents: number;
  staked: number;
  net: number;
  place: number;
  ready: boolean;
  connected: boolean;
  seated: boolean;
  regular: boolean;
}

export interface Stake {
  spot: string;
  cents: number;
  copper?: boolean;
  purse?: string;
  pick?: string;
}

export interface You extends Partial<Attempt> {
  table: { id: string; name: string; blurb: string; felt: string };
  layout: Layout;
  cents: number;
  net: number;
  purse: string;
  unit: string;
  stakes: (Stake & { label: string })[];
  piles: Piles;
  count: number[] | null;
  description: string[];
  spots: Spot[];
  offers: Offer[];
  prompt: string;
  locked: string;
  mid_round: boolean;
  reversal: string;
  can_rebet: boolean;
  for_purse: string[];
  can_undo: boolean;
  notes: Section[];
  /** Notes that the others do not have. */
  secrets: Section[];
}

export interface Section {
  heading: string;
  lines: string[];
  rows: string[][];
}

export interface Spot {
  name: string;
  label: string;
  limit?: number;
  minimum?: number;
  closed?: string;
  copper?: string;
  family?: string;
}

export interface Offer {
  verb: string;
  label: string;
  closed: string;
  deliberate: boolean;
  terms: string;
  blanks: Blank[];
  quiet?: boolean;
  moves_chip?: boolean;
  group?: string;
  hint?: string;
}

export interface Blank {
  name: string;
  default: string;
  choices: string[];
  hint: string;
  required: boolean;
  secret: boolean;
  meanings: string[];
}

export interface Layout {
  hands: Hand[];
  areas: Area[];
  board: Board | null;
  notes: string[];
  counted: boolean;
  sheets: Section[];
}

export interface Hand {
  pile: string;
  label: string;
  values: number[];
  wraps_at: number;
}

export interface Area {
  spot: string;
  box: [x: number, y: number, wide: number, high: number];
  note?: string;
  card?: string;
  spent?: boolean;
  minor?: boolean;
  offer?: string;
}

export interface Board {
  verb: string;
  highest: number;
  columns: number;
  sizes: number[];
  balls: number;
  marked: number[];
  drawn: number[];
  quick: string;
}

export interface Block {
  kind: "heading" | "paragraph" | "list" | "table";
  rows: string[][];
}

export type Beat =
  { kind: "cards"; piles: Piles; new: boolean } | { kind: "ball"; number: number; sides: number; new: true };

export interface Said {
  kind: "remark" | "result" | "shuffle";
  headline: string;
  sentence: string;
  won?: string[];
  lost?: string[];
  gain?: number;
  gains?: Record<string, number>;
}

export type News = Said | { kind: "deal"; beats: Beat[] };
