// What a class adds to the protocol. tuxedo/web/class_state.py writes these shapes.

export interface Classroom {
  kind: "class";
  phase: "gathering" | "playing" | "lesson";
  name: string;
  task: string;
  hints: boolean;
  locked: boolean;
}

/** What a student's `you` has besides a table. */
export interface Attempt {
  stamp: number;
  /** In dollars. Every bet is a multiple of the first. */
  chips: number[];
  evening: {
    round: number;
    rounds: number;
    purse_cents: number;
    target_cents: number | null;
    limit: number;
    chance: number;
    likelihood: string;
    standing: string;
    unscored: string;
    rival_cents?: number;
    rival_bet?: { spot: string; cents: number } | null;
  };
  match: { title: string; notes: string[]; terms: string[]; effects: Record<string, string> } | null;
  review: Review | null;
}

export interface Review {
  won: boolean;
  stars: number;
  verdict: string;
  idea: string;
  chances: number[];
  figures: { par: string; cost: string; luck: string; accuracy: string };
  dearest: { round: number; made: string; better: string; cost: number; reason: string; leads: string[] }[];
}

export interface Overview {
  phase: Classroom["phase"];
  name: string;
  task: string;
  idea: string;
  rounds: number;
  hints: boolean;
  shows_names: boolean;
  next_name: string;
  pupils: Pupil[];
  slide: Slide | null;
}

export interface Pupil {
  name: string;
  round: number;
  purse: number;
  cost: number;
  luck: number;
  finished: boolean;
  won: boolean;
  connected: boolean;
  hinted: boolean;
  stars: number;
}

export interface Slide {
  headline: string;
  bars: { label: string; share: number; figure: string }[];
  note: string;
  mistake: string;
  example: string;
  plot: {
    across: { at: number; label: string }[];
    up: { at: number; label: string }[];
    dots: { x: number; y: number; pupils: number; won: boolean }[];
    labels: { x: number; y: number; text: string }[];
    in_words: string;
    across_title: string;
    up_title: string;
  };
}
