// One go at a lesson: the board takes its moves, and puts any other back with an answer.
import type { Direction, Game2048Element, Reason } from "game-2048-element/lazy";
import { useLayoutEffect, useState } from "preact/hooks";
import { fromPosition } from "../practice/position.js";
import { attempt } from "../ui/feedback.js";
import type { Lesson } from "./lessons.js";

export interface LessonPlay {
  /** The number of right moves made. */
  step: number;
  /** To the move that was just put back: its fault, or that it has none. */
  answer?: Reason | "harmless";
  /** The right move, once the player needs to be shown it. */
  shown?: Direction;
  legal: Direction[];
}

const START: LessonPlay = { step: 0, legal: [] };

export function useLessonPlay(
  board: Game2048Element,
  lesson: Lesson,
  onDone: () => void,
): LessonPlay {
  const [state, setState] = useState(START);

  useLayoutEffect(() => {
    const controller = new AbortController();
    const legalMoves = (): Direction[] =>
      fromPosition({ size: "4x4", cells: board.cells }, (game) => game.legalMoves());
    const { marks = [] } = lesson;
    let [step, misses] = [0, 0];

    function onMove(direction: Direction): void {
      const wanted = lesson.steps[step];
      if (!wanted) return;
      if (direction === wanted.move) {
        [step, misses] = [step + 1, 0];
        const isDone = (board.readonly = step === lesson.steps.length);
        setState({ step, legal: isDone ? [] : legalMoves() });
        if (isDone) onDone();
        else board.mark(marks);
        return;
      }
      const [reason, squares = []] = wanted.faults[direction] ?? [];
      const shown = ++misses > 1 || !reason ? wanted.move : undefined;
      board.undo();
      board.mark([...new Set([...marks, ...squares])]);
      if (shown) board.point(shown);
      setState({ step, answer: reason ?? "harmless", shown, legal: legalMoves() });
    }

    async function begin(): Promise<void> {
      await board.load(fromPosition({ ...lesson, size: "4x4" }, ({ record }) => record));
      if (controller.signal.aborted) return;
      setState({ step, legal: legalMoves() });
      board.mark(marks);
      board.readonly = false;
      // So that every key which moves in a game moves here.
      board.focus({ preventScroll: true });
    }

    board.readonly = true;
    setState(START);
    board.addEventListener("game-move", ({ detail }) => onMove(detail.direction), controller);
    attempt(begin);
    return () => controller.abort();
  }, [board, lesson]);

  return state;
}
