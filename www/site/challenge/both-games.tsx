// A challenge and its answer, side by side on one timeline.
import type { Game2048Element } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { PlaybackControls } from "../replay/playback-controls.js";
import { usePlayback } from "../replay/playback.js";
import { useGameState, watchGame } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { PreviewBoard, createPreviewBoard } from "../ui/preview-board.js";
import type { Words } from "../words.js";
import { verdictOf, type Attempt } from "./attempt.js";

type Pair<Each> = [Each, Each];

interface BothGames {
  /** The player's own is first, if one is theirs. Otherwise the challenge is. */
  games: Pair<Attempt>;
  isPlayers: boolean;
  /** For someone who has yet to play these tiles. */
  play?: () => unknown;
  onClose?: () => void;
}

function namesOf(words: Words, isPlayers: boolean): Pair<string> {
  const player = (number: number): string => words.text("playerNumber", { number });
  return isPlayers ? [words.text("you"), words.text("friend")] : [player(1), player(2)];
}

interface SideProps {
  name: string;
  board: Game2048Element;
  attempt: Attempt;
  hasWon: boolean;
}

function Side({ name, board, attempt, hasWon }: SideProps): VNode {
  const words = useWords();
  const score = useGameState(board, ({ score }) => score);
  return (
    <figure>
      <figcaption class={hasWon ? "winner" : undefined}>
        <b>{name}</b> <strong translate={false}>{words.number(score)}</strong>{" "}
        {attempt.help.length > 0 && <small>{words.assistance(attempt.help)}</small>}
      </figcaption>
      <PreviewBoard board={board} dimensions={board} />
    </figure>
  );
}

/** The shorter game waits at its end. One move forward slides, as in any replay. */
function keepUp(board: Game2048Element, move: number): void {
  if (move === board.moves + 1) board.redo();
  else board.seek(Math.min(move, board.length));
}

function BothGamesPanel(props: BothGames & { boards: Pair<Game2048Element> }): VNode {
  const { games, boards, isPlayers, play, onClose } = props;
  const words = useWords();
  const [longer, shorter] = boards[0].length < boards[1].length ? [boards[1], boards[0]] : boards;
  const playback = usePlayback(longer);
  const move = useGameState(longer, ({ moves }) => moves);
  useLayoutEffect(
    () =>
      watchGame(
        longer,
        ({ moves }) => moves,
        (to) => keepUp(shorter, to),
      ),
    [],
  );
  useLayoutEffect(() => onClose, []);

  const names = namesOf(words, isPlayers);
  const verdict = useMemo(() => verdictOf(...games), []);
  const title =
    isPlayers || verdict === "tied"
      ? words.text(`challenge.${verdict}`)
      : words.text("playerWins", { number: verdict === "won" ? 1 : 2 });
  return (
    <Panel
      class="both-games"
      title={title}
      keys={{ ArrowLeft: () => playback.step(-1), ArrowRight: () => playback.step(1) }}
    >
      <div class="lines">
        <Side name={names[0]} board={boards[0]} attempt={games[0]} hasWon={verdict === "won"} />
        <Side name={names[1]} board={boards[1]} attempt={games[1]} hasWon={verdict === "lost"} />
      </div>
      <p class="lead">{words.text("moveNumber", { move })}</p>
      <PlaybackControls board={longer} playback={playback} />
      {!isPlayers && <p class="note">{words.text("playersAbout")}</p>}
      {play && (
        <div class="actions">
          <Button class="primary" action={play}>
            {words.text("playTiles")}
          </Button>
        </div>
      )}
    </Panel>
  );
}

/** It opens on the two final boards. */
export async function openBothGames(both: BothGames): Promise<void> {
  // They load out of sight, so a record that is refused opens nothing.
  const boards: Pair<Game2048Element> = [createPreviewBoard(), createPreviewBoard()];
  document.body.append(...boards);
  try {
    const [first, second] = both.games;
    await Promise.all([boards[0].load(first.record), boards[1].load(second.record)]);
  } catch (error) {
    for (const board of boards) board.remove();
    throw error;
  }
  openPanel(<BothGamesPanel {...both} boards={boards} />);
}
