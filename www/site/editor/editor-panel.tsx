// Setting up a position. The squares are buttons, laid over a board that shows the tiles.
import { Game, identify } from "game-2048-element/engine";
import type { Game2048Element } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { importBackup } from "../files/import-backup.js";
import { FollowPanel } from "../follow/follow-panel.js";
import { game } from "../game.js";
import { playPosition } from "../play/play-position.js";
import { placeOf, positionOf, positionText, type Position } from "../position.js";
import { SIZES, dimensionsOf, sizeOf, type BoardSize } from "../sizes.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { ConfirmPanel } from "../ui/confirm-panel.js";
import { attempt, showError } from "../ui/feedback.js";
import { Field, Select } from "../ui/fields.js";
import { closeAllPanels, openPanel, setStatus } from "../ui/panel-stack.js";
import { Panel, useClosePanel } from "../ui/panel.js";
import { PreviewBoard, createPreviewBoard } from "../ui/preview-board.js";
import { brushes, paint, type Brush } from "./brushes.js";
import { CopyPosition } from "./copy-position.js";

interface Draft extends Position {
  /** A pasted game with a score, which it keeps until a tile is changed. */
  record?: string;
  /** What it was before its size was changed, so that a size too small loses nothing. */
  whole?: Position;
}

/** A backup shows itself within this many characters. */
const BACKUP_HEAD = 8192;

const isEmpty = ({ cells }: Position): boolean => !cells.some(Boolean);

/** The tiles keep their rows and columns, as far as the size has them. */
function resized({ columns: width, cells }: Position, size: BoardSize): Position {
  const { rows, columns } = dimensionsOf(size);
  const tileAt = (_: unknown, square: number): number => {
    const [row, column] = [Math.floor(square / columns), square % columns];
    return column < width ? (cells[row * width + column] ?? 0) : 0;
  };
  return { rows, columns, cells: Array.from({ length: rows * columns }, tileAt) };
}

/** No game has an empty board, so that shows as any game of its size with the tiles hidden. */
async function show(board: Game2048Element, position: Position): Promise<void> {
  await board.ready;
  if (isEmpty(position)) board.newGame({ size: sizeOf(position) });
  else await board.load(positionText(position));
}

/** Follows the game on the board. */
export function openFollowPanel(): void {
  const edit = (shown: Position): void => openPanel(<EditorPanel toCorrect={shown} />);
  openPanel(<FollowPanel onEdit={edit} />);
}

interface EditorProps {
  /** The board of a game that is being followed, in the panel beneath. */
  toCorrect?: Position;
}

export function EditorPanel({ toCorrect }: EditorProps): VNode {
  const words = useWords();
  const [board] = useState(() => Object.assign(createPreviewBoard(), { inert: true }));
  const [first] = useState(() => toCorrect ?? positionOf(game));
  const [position, setDraft] = useState<Draft>(first);
  /** Why the pasted text was refused, until it or the board is changed. */
  const [refusal, setRefusal] = useState<Error & { code?: string }>();
  const pasteField = useRef<HTMLTextAreaElement>(null);
  const close = useClosePanel();
  const [brush, setBrush] = useState<Brush>("double");
  const size = sizeOf(position);
  const isBackup = refusal?.code === "is-backup";
  // A board that has been cleared or pasted is another game's.
  const [isCorrection, setCorrection] = useState(game.canFollow);
  const isChanged =
    positionText(position) !== positionText(first) || Boolean(position.record ?? refusal);

  useLayoutEffect(() => attempt(() => show(board, position)), [position]);

  // What the status line says of the text takes room from above it.
  useLayoutEffect(() => {
    const field = pasteField.current;
    if (field === document.activeElement) field?.scrollIntoView({ block: "nearest" });
  }, [position, refusal]);

  const describe = (square: number, tile: number): Record<string, string | number> => ({
    tile: String(tile),
    ...placeOf(square, position.columns),
  });

  function setPosition(next: Draft): void {
    if (isEmpty(next)) setCorrection(false);
    setRefusal(undefined);
    setDraft(next);
  }

  function askToDiscard(): void {
    openPanel(
      <ConfirmPanel
        title={words.text("discardQuestion")}
        warning={words.text("discardWarning")}
        confirmLabel={words.text("discardConfirm")}
        action={() => Promise.resolve(close())}
      />,
    );
  }

  function resize(next: BoardSize): void {
    const { whole = position } = position;
    setPosition({ ...resized(whole, next), whole });
  }

  function tap(square: number): void {
    const tile = paint(position.cells[square] ?? 0, brush);
    const cells = position.cells.map((value, at) => (at === square ? tile : value));
    setPosition({ ...positionOf(position), cells });
    setStatus(words.text(tile ? "tilePlaced" : "tileErased", describe(square, tile)));
  }

  /** Half-typed text is no fault yet, but the status line says what it lacks. */
  function paste(text: string): void {
    setRefusal(undefined);
    if (!text.trim()) return void setStatus("");
    // A backup may be past the limit for one game, so only its start is parsed, to be refused by name.
    const holdsBackup = identify(text).kind === "backup";
    const pasted = Game.parse(holdsBackup ? text.slice(0, BACKUP_HEAD) : text);
    const { score, record } = pasted;
    setPosition({ ...positionOf(pasted), record: score > 0 ? record : undefined });
    setCorrection(false);
    pasted.free();
    setStatus(words.text(score > 0 ? "scorePasted" : "positionPasted", { count: score }));
  }

  function tryPaste(text: string): void {
    try {
      paste(text);
    } catch (error) {
      setRefusal(error as Error);
      showError(error);
    }
  }

  function importPasted(): Promise<void> {
    const field = pasteField.current;
    const text = field?.value ?? "";
    if (field) field.value = "";
    // The focused button is about to go.
    field?.focus();
    paste("");
    return importBackup(text);
  }

  async function play(score?: number): Promise<void> {
    // The board still shows an earlier position, which is not the one that the player means.
    if (refusal) throw refusal;
    const { record } = position;
    if (record) return playPosition(record, { branch: true });
    return playPosition(positionText(position, score));
  }

  async function follow(): Promise<void> {
    if (toCorrect && !isChanged) return close();
    if (isCorrection && !isChanged) closeAllPanels();
    else await play(isCorrection ? game.score : 0);
    openFollowPanel();
  }

  function brushName(each: Brush): string {
    if (each === "double") return words.text("brushDouble");
    return each ? words.text("brushPlace", { tile: String(each) }) : words.text("brushErase");
  }

  return (
    <Panel
      large
      title={words.text("editorTitle")}
      askToClose={isChanged ? askToDiscard : undefined}
    >
      <p class="note">{words.text("editorAbout")}</p>
      <div class="board-layout editing">
        <PreviewBoard board={board} dimensions={position} hideTiles={isEmpty(position)}>
          <div class="squares" role="group" aria-label={words.text("squares")}>
            {position.cells.map((tile, square) => (
              <Button
                aria-label={words.text(tile ? "tileSquare" : "emptySquare", describe(square, tile))}
                action={() => tap(square)}
              />
            ))}
          </div>
        </PreviewBoard>
        <div class="board-controls">
          <div class="details">
            <div class="editor-fields">
              <Field label={words.text("sizeField")}>
                <Select
                  options={[...new Set([...SIZES, size])]}
                  value={size}
                  nameOf={(each) => words.size(each)}
                  onChange={resize}
                />
              </Field>
              <Field label={words.text("brushField")}>
                <Select options={brushes()} value={brush} nameOf={brushName} onChange={setBrush} />
              </Field>
            </div>
            <label class="paste-field">
              {words.text("pasteField")}
              <textarea
                ref={pasteField}
                rows={2}
                dir="ltr"
                spellcheck={false}
                placeholder="2 0 0 4 / 0 8 0 0 / …"
                onInput={({ currentTarget }) => tryPaste(currentTarget.value)}
              />
            </label>
            <div class="actions">
              {isBackup && <Button action={importPasted}>{words.text("importBackup")}</Button>}
              {!isBackup && !isEmpty(position) && <CopyPosition position={position} />}
            </div>
          </div>
          <div class="actions">
            <Button action={() => setPosition(resized({ ...position, cells: [] }, size))}>
              {words.text("clearBoard")}
            </Button>
            <Button
              class={toCorrect ? "primary" : "needs-hints"}
              title={words.text("followAbout")}
              action={follow}
            >
              {words.text("follow")}
            </Button>
            <Button class={toCorrect ? undefined : "primary"} action={() => play()}>
              {words.text("playPosition")}
            </Button>
          </div>
        </div>
      </div>
    </Panel>
  );
}
