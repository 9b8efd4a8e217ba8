// What Python sends. solitaire/_bridge/ makes these.

export interface Pile {
  name: string;
  kind: "column" | "foundation" | "reserve" | "stock" | "waste" | "runs";
  title: string;
  /** Bottom card first; "" is a face-down card. */
  cards: string[];
  /** How many cards from the top can be picked up together. */
  run: number;
  /** Whether the cards below that run are shaded. */
  shades: boolean;
  fan: number;
  packet: number;
}

export interface Mark {
  source: string;
  size: number;
  target: string;
  card: string;
}

export interface CoachView {
  verdict: "winnable" | "unwinnable" | "unknown" | null;
  thinking: boolean;
  answer: string;
  detail: string;
  note: string;
  next?: Mark & { text: string };
  choices?: (Mark & { label: string; text: string })[];
  canSearchLonger: boolean;
  canLookBack?: boolean;
  canGoBack?: boolean;
}

export interface LessonView {
  title: string;
  comment: string;
  canStep: boolean;
  routes: { name: string; outcome: string }[];
}

export type Settings = Record<string, string | number | boolean | null>;

export interface View {
  game: string;
  option: number | null;
  state: "loading" | "dealing" | "playing" | "won";
  /** Names this game at this change. */
  at?: string;
  piles: Pile[];
  /** For "pile:size": where it lands when aimed at a pile, and on a second tap. */
  moves: Record<string, { to: Record<string, string>; best: string }>;
  score: number | null;
  charges: number | null;
  fullCharges: number;
  moveCount: number;
  ms: number;
  best: number | null;
  settings: Settings;
  deal?: number | null;
  solvable?: boolean;
  band?: string | null;
  daily?: string | null;
  assisted?: boolean;
  clockRuns?: boolean;
  canUndo?: boolean;
  canRedo?: boolean;
  canFinish?: boolean;
  hasLeftGame?: boolean;
  dealing?: { share: number; daily: boolean };
  coach?: CoachView | null;
  lesson?: LessonView | null;
}

export interface Command {
  op: string;
  [field: string]: unknown;
}

export interface Reply {
  view?: View;
  message?: { text: string; tone: "info" | "refusal" | "quiet" };
  mark?: Mark;
  data?: unknown;
  dealt?: boolean;
  canGoBack?: boolean;
  busy: boolean;
  writes: [string, string | null][];
  notices: string[];
}

export type Send = (command: Command) => Promise<Reply>;

export interface Statistics {
  game: string;
  option: number | null;
  played: number;
  won: number;
  streak: number;
  best_streak: number;
  best_ms: number | null;
  best_score: number | null;
  fewest_moves: number | null;
  recent: { won: boolean; ms: number; assisted: boolean }[];
  days_won: string[];
}

export interface HelpSection {
  heading: string;
  text?: string[];
  points?: string[];
  questions?: [string, string][];
  links?: [string, string][];
}

export interface Catalog {
  games: Record<
    string,
    {
      title: string;
      summary: string;
      introduction: string;
      help: HelpSection[];
      optionTitle: string;
      options: { value: number | null; title: string; bands: string[] }[];
      sendsSafeCards: boolean;
      bareView: View;
    }
  >;
  cardNames: Record<string, string>;
  choices: Record<string, Settings[string][]>;
  limits: Record<"backup" | "board", { size: number; refusal: string }>;
}

export interface Build {
  version: string;
  /** An asset without a path is embedded in the page. */
  assets: Record<string, { size: number; path?: string }>;
  licences: string;
}

/** A card on the table, or an empty pile when `index` is -1. */
export interface Spot {
  pile: string;
  index: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
