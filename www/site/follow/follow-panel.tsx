import type { Direction, Hint, Progress } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { comparisonOf, type Comparison } from "../../intl/comparison.js";
import { game } from "../game.js";
import { placeOf, positionText, type Position } from "../position.js";
import { judgeMove } from "../practice/position.js";
import { sizeOf } from "../sizes.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { readStored, writeStored } from "../stored.js";
import { Button } from "../ui/button.js";
import { attempt } from "../ui/feedback.js";
import { Checkbox, Field } from "../ui/fields.js";
import { setStatus } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { PreviewBoard, createPreviewBoard } from "../ui/preview-board.js";
import { ProgressBar } from "../ui/progress-bar.js";
import { arrowKeys } from "../ui/task-board.js";
import { DirectionButtons } from "./direction-buttons.js";
import { useFollowing } from "./following.js";

const NEW_TILES = [2, 4] as const;

export function FollowPanel({ onEdit }: { onEdit: (shown: Position) => void }): VNode {
  const words = useWords();
  const { shown, pending, newTile, isLegal, move, setNewTile, placeTile, back } = useFollowing();
  const [board] = useState(createPreviewBoard);
  const [hint, setHint] = useState<Hint>();
  const [compared, setCompared] = useState<Comparison & { hint: Hint }>();
  const comparison = compared?.hint === hint ? compared : undefined;
  const [progress, setProgress] = useState<Progress>();
  const [hintsAlways, setHintsAlways] = useState(() => readStored("follow:hints") !== null);
  const isFirstBoard = useRef(true);
  const prompt = useRef<HTMLParagraphElement>(null);
  const { score, moves } = useGameState(game, ({ score, moves }) => ({ score, moves }));
  const text = positionText(shown);

  async function askForHint(): Promise<void> {
    setStatus(pending ? words.text("placeTileFirst") : "");
    if (pending) return;
    const answer = await game
      .hint({ onProgress: setProgress })
      .finally(() => setProgress(undefined));
    if (answer) setHint(answer);
  }

  useLayoutEffect(() => {
    // While a move waits for its tile, the ratings still apply.
    if (!pending) setHint(undefined);
    setStatus("");
    // Whoever opens this panel has come for a hint.
    const wantsHint = (hintsAlways || isFirstBoard.current) && !pending;
    isFirstBoard.current = false;
    attempt(async () => {
      await board.load(text);
      if (wantsHint) await askForHint();
    });
  }, [text, pending]);

  useLayoutEffect(() => {
    if (!hint || pending) return;
    board.point(hint.direction);
    board.mark(hint.squares);
  }, [hint]);

  async function toggleComparison(): Promise<void> {
    if (!hint || comparison) return setCompared(undefined);
    const position = { size: sizeOf(shown), cells: shown.cells };
    const legal = Object.keys(hint.values) as Direction[];
    const verdicts = await Promise.all(legal.map((way) => judgeMove(position, way)));
    const judged = verdicts.filter((each) => each !== undefined);
    setCompared({ hint, ...comparisonOf(hint, judged, words.label.bind(words)) });
  }

  function tap(square: number): void {
    // The square's button is about to go.
    prompt.current?.focus({ preventScroll: true });
    placeTile(square);
  }

  function changeHintsAlways(isOn: boolean): void {
    setHintsAlways(isOn);
    writeStored("follow:hints", isOn ? "" : null);
    if (isOn) attempt(askForHint);
  }

  function promptText(): string {
    if (pending) return words.text("tapNewTile");
    if (hint) return words.text(`coachWouldMove.${hint.direction}`);
    return words.text(game.over ? "noMoveLeft" : "makeTheMove");
  }

  const keys = {
    ...arrowKeys(move),
    ...(game.getAttribute("letter-keys") !== "off" && {
      i: () => attempt(askForHint),
      "?": () => attempt(askForHint),
      2: () => setNewTile(2),
      4: () => setNewTile(4),
    }),
  };

  return (
    <Panel
      large
      title={words.text("followTitle")}
      keys={keys}
      onTapOutside={() => setStatus(words.text("closeToLeave"))}
    >
      <div class="follow-heading">
        <p class="note">{words.text("followScore", { count: score, move: moves })}</p>
        <Field label={words.text("hintAlways")}>
          <Checkbox checked={hintsAlways} onChange={changeHintsAlways} />
        </Field>
      </div>
      <div class="board-layout following">
        <PreviewBoard board={board} dimensions={shown} onSwipe={move}>
          <div class="squares empty-squares" role="group" aria-label={words.text("emptySquares")}>
            {pending &&
              shown.cells.map((tile, square) =>
                tile ? (
                  <span />
                ) : (
                  <Button
                    aria-label={words.text("square", placeOf(square, shown.columns))}
                    action={() => tap(square)}
                  />
                ),
              )}
          </div>
        </PreviewBoard>
        <div class="board-controls">
          <div class="details">
            <p ref={prompt} class="lead" role="status" tabIndex={-1}>
              {promptText()}
            </p>
            {hint && !pending && (
              <small role="status">
                {comparison ? words.label(comparison.caption) : words.reason(hint.reason)}
              </small>
            )}
            {progress && <ProgressBar {...progress} />}
            {hint?.trained === false && <small>{words.label("plainSearch")}</small>}
          </div>
          <DirectionButtons
            chosen={pending}
            ratings={comparison?.ratings}
            isLegal={isLegal}
            choose={move}
          />
          <div class="actions">
            {NEW_TILES.map((value) => (
              <Button aria-pressed={value === newTile} action={() => setNewTile(value)}>
                {words.text("newTile", { tile: String(value) })}
              </Button>
            ))}
          </div>
          <div class="actions">
            <Button action={() => onEdit(shown)}>{words.text("editBoard")}</Button>
            <Button action={back}>{words.label("undo")}</Button>
            {hint && !pending ? (
              <Button aria-pressed={Boolean(comparison)} action={toggleComparison}>
                {words.label("compareMoves")}
              </Button>
            ) : (
              <Button class="primary" action={askForHint}>
                {words.text("hint")}
              </Button>
            )}
          </div>
        </div>
      </div>
    </Panel>
  );
}
