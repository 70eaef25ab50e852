// One mistake, put to the player: their try, and what the coach makes of it.
import type {
  Direction,
  Game2048Element,
  Mistake,
  Progress,
  Purpose,
  ReviewedMove,
} from "game-2048-element/lazy";
import { useLayoutEffect, useState } from "preact/hooks";
import { game } from "../game.js";
import { isFlawed } from "../review/mistakes.js";
import { showVerdict } from "../review/verdict.js";
import { attempt } from "../ui/feedback.js";
import { fromPosition, judgeMove } from "./position.js";

export interface Question {
  legal: Direction[];
  tried?: Direction;
  /** While the coach is still loading. */
  progress?: Progress;
  verdict?: ReviewedMove;
  /** The try if it was a mistake, and otherwise the game's own move. */
  toWatch?: ReviewedMove;
  /** What the try achieves, if it is the coach's move. */
  purpose?: Purpose;
}

/** Puts the mistake on the board, and takes the first move that is made there as the answer. */
export function useQuestion(
  board: Game2048Element,
  mistake: Mistake,
  onAnswer: (isRight: boolean) => void,
): Question {
  const [question, setQuestion] = useState<Question>({ legal: [] });

  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const update = (change: Partial<Question>): void => {
      if (!signal.aborted) setQuestion((before) => ({ ...before, ...change }));
    };

    const onProgress = (progress: Progress): void =>
      update({ progress: progress.stage === "download" ? progress : undefined });
    const grade = (direction: Direction): Promise<ReviewedMove | undefined> =>
      judgeMove(mistake, direction, { onProgress });

    async function answer(tried: Direction): Promise<void> {
      board.readonly = true;
      update({ tried });
      const verdict = await grade(tried).catch(async (error: unknown) => {
        await ask();
        throw error;
      });
      const toWatch = verdict?.reason ? verdict : await grade(mistake.played);
      if (!verdict || signal.aborted) return;
      if (verdict.grade !== "good") board.seek(0);
      if (isFlawed(verdict)) showVerdict(board, verdict);
      const hint = verdict.grade === "best" ? await board.hint() : undefined;
      update({ verdict, toWatch, purpose: hint?.reason });
      onAnswer(!isFlawed(verdict));
      await game.library.answer(mistake, !isFlawed(verdict));
    }

    async function ask(): Promise<void> {
      if (signal.aborted) return;
      const [record, legal] = fromPosition(
        mistake,
        (each) => [each.record, each.legalMoves()] as const,
      );
      setQuestion({ legal });
      await board.load(record);
      board.readonly = false;
      // So that every key which moves in a game answers here.
      board.focus({ preventScroll: true });
    }

    board.readonly = true;
    board.addEventListener("game-move", ({ detail }) => attempt(() => answer(detail.direction)), {
      signal,
    });
    attempt(ask);
    return () => controller.abort();
  }, [board, mistake]);

  return question;
}
