// The lessons' positions. Each carries the judge's verdicts, so that no lesson needs a download.
import type { Direction, Reason } from "game-2048-element/lazy";
import { LESSON_NAMES, type LessonName } from "./lesson-names.js";

interface Step {
  move: Direction;
  /** What is wrong with each harmful move, and the squares that show it. */
  faults: Partial<Record<Direction, [Reason, number[]]>>;
}

export interface Lesson {
  name: LessonName;
  cells: number[];
  seed: number;
  /** The squares that its text speaks of. */
  marks?: number[];
  steps: Step[];
}

const POSITIONS: Record<LessonName, Omit<Lesson, "name">> = {
  corner: {
    cells: [0, 0, 0, 0, 0, 2, 0, 0, 2, 4, 0, 0, 0, 256, 32, 16],
    seed: 262,
    steps: [
      {
        move: "left",
        faults: { up: ["stray", [13]], right: ["stray", [13]], down: ["stray", [13]] },
      },
      { move: "down", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
      { move: "left", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
    ],
  },
  direction: {
    cells: [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 4, 8, 256, 32, 32, 2],
    seed: 1371,
    steps: [
      { move: "left", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
      { move: "left", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
      { move: "down", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
      { move: "left", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
    ],
  },
  row: {
    cells: [0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 4, 8, 512, 256, 128, 0],
    seed: 845,
    marks: [15],
    steps: [
      {
        move: "down",
        faults: { up: ["corner", [12]], right: ["corner", [12]], left: ["gap", [12, 13, 14, 15]] },
      },
      { move: "right", faults: { up: ["corner", [12]] } },
      { move: "down", faults: { up: ["corner", [12]] } },
    ],
  },
  order: {
    cells: [0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 4, 8, 256, 128, 64, 16],
    seed: 402,
    marks: [10, 11, 12, 13, 14, 15],
    steps: [
      { move: "right", faults: { up: ["corner", [12]] } },
      { move: "right", faults: { up: ["corner", [12]] } },
      { move: "right", faults: { up: ["corner", [12]] } },
    ],
  },
  chain: {
    cells: [0, 0, 0, 0, 4, 0, 0, 4, 8, 4, 16, 16, 256, 128, 64, 32],
    seed: 317,
    marks: [10, 11, 12, 13, 14, 15],
    steps: [
      { move: "right", faults: { up: ["corner", [12]] } },
      { move: "down", faults: { up: ["corner", [12]] } },
      { move: "left", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
      { move: "left", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
      { move: "left", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
    ],
  },
  spare: {
    cells: [0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 4, 512, 256, 128, 64],
    seed: 28,
    marks: [8, 9, 10, 11],
    steps: [{ move: "right", faults: { up: ["corner", [12]], left: ["exposed", [12]] } }],
  },
  trouble: {
    cells: [0, 0, 0, 0, 0, 0, 0, 0, 2, 8, 4, 16, 128, 32, 16, 4],
    seed: 607,
    steps: [
      { move: "up", faults: {} },
      { move: "down", faults: { up: ["stray", [4]], right: ["stray", [4]], left: ["stray", [4]] } },
      { move: "left", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
    ],
  },
  room: {
    cells: [4, 8, 4, 8, 4, 0, 8, 2, 8, 16, 4, 16, 256, 128, 32, 16],
    seed: 245,
    steps: [
      { move: "down", faults: { up: ["corner", [12]] } },
      { move: "left", faults: { up: ["corner", [12]], right: ["corner", [12]] } },
      {
        move: "down",
        faults: {
          up: ["order", [12, 13, 14]],
          right: ["corner", [12]],
          left: ["gap", [12, 13, 14, 15]],
        },
      },
    ],
  },
};

export const LESSONS: Lesson[] = LESSON_NAMES.map((name) => ({ name, ...POSITIONS[name] }));
