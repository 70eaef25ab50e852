import type { Reason } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { openLesson } from "../lessons/open-lessons.js";
import { FaultWithLesson } from "./fault-with-lesson.js";

/** For the statistics, which show before the lessons have been downloaded. */
export function CommonestFault({ reason }: { reason: Reason }): VNode {
  return <FaultWithLesson reason={reason} openLesson={openLesson} />;
}
