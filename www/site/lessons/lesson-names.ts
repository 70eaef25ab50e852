// Which lessons there are. The statistics need this, and none of the positions in lessons.ts.
import type { Reason } from "game-2048-element/lazy";

/** In the order that they are taught. */
export const LESSON_NAMES = [
  "corner",
  "direction",
  "row",
  "order",
  "chain",
  "spare",
  "trouble",
  "room",
] as const;

export type LessonName = (typeof LESSON_NAMES)[number];

const LESSON_FOR: Record<Reason, LessonName> = {
  corner: "direction",
  stray: "corner",
  exposed: "spare",
  gap: "row",
  order: "order",
  trapped: "order",
  merge: "chain",
  risk: "room",
};

/** The number, from 1, of the lesson that cures a fault. */
export const lessonFor = (reason: Reason): number => LESSON_NAMES.indexOf(LESSON_FOR[reason]) + 1;
