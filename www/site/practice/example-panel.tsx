// A mistake and the coach's move, each played on, side by side.
import type { Direction, Game2048Element, Grade, ReviewedMove } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { riskValues } from "../review/verdict.js";
import { dimensionsOf } from "../sizes.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { attempt } from "../ui/feedback.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { PreviewBoard, createPreviewBoard } from "../ui/preview-board.js";
import { recordOfMove, type Position } from "./position.js";

/** The first move is the one to see. After the lost game's end, the other hurries to its own. */
const [FIRST_STEP_MS, STEP_MS, LATE_STEP_MS] = [1100, 450, 130];

interface ExamplePanelProps {
  move: ReviewedMove;
  /** The board that it was played from. */
  position: Position;
}

interface LineProps {
  board: Game2048Element;
  first: Direction;
  grade: Grade;
  size: Position["size"];
}

function Line(props: LineProps): VNode {
  const words = useWords();
  const [count, isOver] = useGameState(props.board, ({ moves, over }) => [moves, over] as const);
  return (
    <figure data-grade={props.grade}>
      <figcaption>
        <b>{words.text(`directionName.${props.first}`)}</b>{" "}
        <span>
          {isOver ? words.text("lostAfter", { count }) : words.text(`grade.${props.grade}`)}
        </span>
      </figcaption>
      <PreviewBoard board={props.board} dimensions={dimensionsOf(props.size)} />
    </figure>
  );
}

function ExamplePanel({ move, position }: ExamplePanelProps): VNode {
  const [words, { size }] = [useWords(), position];
  // Slow harm loses no game soon, so it is shown by the board after each move.
  const example = move.example ?? {
    played: recordOfMove(position, move.played),
    best: recordOfMove(position, move.best),
  };
  const [lost, safe] = useMemo(() => [createPreviewBoard(), createPreviewBoard()] as const, []);
  const [showings, setShowings] = useState(0);

  useEffect(() => {
    let [timer, isShowing] = [0, true];
    function step(): void {
      const hasMoved = [lost.redo(), safe.redo()].includes(true);
      if (hasMoved)
        timer = setTimeout(
          step,
          safe.moves === 1 ? FIRST_STEP_MS : lost.over ? LATE_STEP_MS : STEP_MS,
        );
    }
    async function rewind(board: Game2048Element, record: string, first: Direction): Promise<void> {
      await board.load(record);
      board.seek(0);
      board.point(first);
      if (first === move.played) board.mark(move.squares);
    }
    attempt(async () => {
      await Promise.all([
        rewind(lost, example.played, move.played),
        rewind(safe, example.best, move.best),
      ]);
      if (isShowing) timer = setTimeout(step, FIRST_STEP_MS);
    });
    return () => {
      isShowing = false;
      clearTimeout(timer);
    };
  }, [showings]);

  return (
    <Panel class="example" title={words.text("exampleTitle")}>
      <div class="lines">
        <Line board={lost} first={move.played} grade={move.grade} size={size} />
        <Line board={safe} first={move.best} grade="best" size={size} />
      </div>
      <p>
        {words.sentences([
          words.text(`verdict.${move.grade}`, {
            played: words.text(`directionName.${move.played}`),
          }),
          move.reason && words.reason(move.reason),
          !move.example && words.text("exampleBoards"),
          move.example &&
            words.text("exampleAbout", {
              played: words.text(`direction.${move.played}`),
              best: words.text(`direction.${move.best}`),
              ...riskValues(words, move.risk),
            }),
        ])}
      </p>
      <div class="actions">
        <Button action={() => setShowings(showings + 1)}>{words.text("watchAgain")}</Button>
      </div>
    </Panel>
  );
}

export function WatchBothButton(props: ExamplePanelProps): VNode {
  return (
    <Button action={() => openPanel(<ExamplePanel {...props} />)}>
      {useWords().text("watchBoth")}
    </Button>
  );
}
