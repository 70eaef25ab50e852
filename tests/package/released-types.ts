// A program that uses every released type. It is only compiled, and must compile for ever.
import { Game2048Element } from "game-2048-element";
import type * as element from "game-2048-element";
import { Coach, Game, slide } from "game-2048-element/engine";
import type * as engine from "game-2048-element/engine";

type Direction = "up" | "right" | "down" | "left";
type Aid = "undo" | "hint" | "autoplay" | "loaded" | "seed";
type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";
type Size = number | `${number}` | `${number}x${number}`;
type ByDirection = Partial<Record<Direction, number>>;
type Progress = { stage: "download" | "review"; done: number };
type Hint = {
  direction: Direction;
  values: ByDirection;
  losses: ByDirection;
  depth: number;
  trained: boolean;
};
type ReviewedMove = { played: Direction; best: Direction; loss: number; grade: Grade };
type Review = { accuracy: number; moves: ReviewedMove[] };
type GameSummary = Record<"score" | "tile" | "moves" | "started" | "updated" | "time", number> &
  Record<"won" | "over" | "current" | "replay", boolean> & {
    id: string;
    size: `${number}x${number}`;
    aids: Aid[];
    daily: string | undefined;
  };
type Ranking = { unassisted: GameSummary[]; assisted: GameSummary[] };
type Stats = Record<"games" | "finished" | "time" | "streak" | "longestStreak", number> & {
  tiles: { tile: number; games: number; fastest?: number }[];
  scores: number[];
};
type State = Record<"rows" | "columns" | "score" | "firstMove" | "moves" | "length", number> & {
  cells: number[];
  won: boolean;
  over: boolean;
  aids: Aid[];
  record: string;
  // Not methods, whose arguments TypeScript checks loosely.
  move: (direction: Direction) => boolean;
  undo: () => boolean;
  redo: () => boolean;
  seek: (move: number) => void;
};
type Library = {
  games: () => Promise<GameSummary[]>;
  ranking: (size?: Size) => Promise<Ranking>;
  stats: (size?: Size) => Promise<Stats>;
  record: (id: string) => Promise<string>;
  resume: (id: string) => Promise<void>;
  remove: (id: string) => Promise<void>;
  clear: () => Promise<void>;
  export: () => Promise<string>;
  import: (text: string) => Promise<number>;
};
type Details = {
  "game-start": { score: number };
  "game-move": { score: number; direction: Direction; gain: number };
  "game-win": { score: number; record: string };
  "game-over": { score: number; record: string };
  "game-change": { score: number };
  "game-error": { score: number; message: string };
};
type Events = { [Name in keyof Details]: { detail: Details[Name] } };

type Fits<Value extends Wanted, Wanted> = Value;

/** What the package gives may gain fields. */
export type Results = [
  Fits<element.Aid | engine.Aid, Aid>,
  Fits<element.Direction | engine.Direction, Direction>,
  Fits<element.Grade | engine.Grade, Grade>,
  Fits<element.Hint | engine.Hint, Hint>,
  Fits<element.Review | engine.Review, Review>,
  Fits<element.ReviewedMove | engine.ReviewedMove, ReviewedMove>,
  Fits<element.Progress, Progress>,
  Fits<element.GameSummary, GameSummary>,
  Fits<element.Ranking, Ranking>,
  Fits<element.Stats, Stats>,
  Fits<element.Library, Library>,
  Fits<element.GameEventDetails, Details>,
  Fits<element.GameEventMap, Events>,
  Fits<HTMLElementEventMap, Events>,
  Fits<DocumentEventMap, Events>,
  Fits<WindowEventMap, Events>,
  Fits<element.Labels["board" | "newGame" | "moveCount" | "loss"], string>,
];

/** What it takes may gain optional fields. */
export type Arguments = [
  Fits<Aid, element.Aid & engine.Aid>,
  Fits<Direction, element.Direction & engine.Direction>,
  Fits<Grade, element.Grade & engine.Grade>,
  Fits<Size, element.Size & engine.Size>,
];

export async function useElement(size: Size, onProgress: (progress: Progress) => void) {
  const game: Game2048Element = document.createElement("game-2048");
  customElements.define("my-game", class extends Game2048Element {});
  game satisfies HTMLElement & State & Record<"canUndo" | "canRedo" | "canFollow", boolean>;
  game satisfies { ready: Promise<void>; best: number; daily?: string; library: Library };
  game.labels = { ...game.labels, newGame: "Again" } satisfies element.Labels;
  game.labels = { newGame: "Again" };
  game.labels = null;
  game.newGame();
  game.newGame({ size, seed: 1, daily: false } satisfies element.NewGameOptions);
  game.point("up");
  game.follow("up", { square: 0, value: 4 } satisfies element.NewTile) satisfies boolean;
  (await game.load("")).aids satisfies Aid[];
  await game.load("", { branch: true } satisfies element.LoadOptions);
  (await game.hint()) satisfies Hint | undefined;
  await game.hint({ onProgress } satisfies element.CoachOptions);
  (await game.review()) satisfies Review;
  const { signal } = new AbortController();
  await game.review({ record: "", onProgress, signal } satisfies element.ReviewOptions);
}

export async function useEngine(size: Size, cells: readonly number[]) {
  slide(cells, "up") satisfies { cells: number[]; gain: number };
  slide(cells, "up", size);
  new Game() satisfies State & { seed: number; fromSeed: boolean };
  new Game({ size, seed: 1, cells } satisfies engine.GameOptions).free();
  Game.parse("").toRows() satisfies string;
  Game.parse("").toHex() satisfies string | undefined;
  const coach: Coach = await Coach.load();
  coach.hint(cells) satisfies Hint | undefined;
  coach.hint(cells, { size, depth: 1, ms: 1 } satisfies engine.HintOptions);
  coach.review("") satisfies Review;
  coach.free();
}
