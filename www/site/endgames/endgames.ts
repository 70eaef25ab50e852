// The endgames, in the order that they are taught.

export interface Endgame {
  name: EndgameName;
  /** The position, with its largest tile at the bottom left as in the lessons. */
  hex: string;
  /** The tile to double. */
  tile: number;
  /** The tile whose last stretch it is. */
  goal: number;
}

const POSITIONS = {
  "snake-2048": { hex: "120021001456a987", tile: 16, goal: 2048 },
  "snake-4096": { hex: "120021001567ba98", tile: 32, goal: 4096 },
  corner: { hex: "1200210056781ba9", tile: 32, goal: 4096 },
  "snake-8192": { hex: "120021001678cba9", tile: 64, goal: 8192 },
  trapped: { hex: "120021006718cba9", tile: 64, goal: 8192 },
  backwards: { hex: "120021008761cba9", tile: 64, goal: 8192 },
  narrow: { hex: "120021006789dcba", tile: 64, goal: 16384 },
  "snake-16384": { hex: "120021001789dcba", tile: 128, goal: 16384 },
  apart: { hex: "120021009817dcba", tile: 128, goal: 16384 },
  "snake-32768": { hex: "12002100189aedcb", tile: 256, goal: 32768 },
};

export type EndgameName = keyof typeof POSITIONS;

export const ENDGAMES = Object.entries(POSITIONS).map(
  ([name, position]) => ({ name, ...position }) as Endgame,
);

/** These take about 40 moves, which is two minutes of thought. */
const DAILY = ENDGAMES.filter(({ tile }) => tile === 64);

/** The same for everyone on a date such as "2026-12-25". */
export function endgameOfDay(day: string): { endgame: Endgame; seed: number } {
  const seed = Date.parse(day) / 86_400_000;
  return { endgame: DAILY[seed % DAILY.length] as Endgame, seed };
}

/** The number, from 1, of the first endgame that leads to this tile, or else of the nearest. */
export const endgameFor = (goal: number): number =>
  ENDGAMES.findIndex((each) => each.goal >= goal) + 1 || ENDGAMES.length;
