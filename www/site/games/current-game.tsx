import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { game } from "../game.js";
import { openReplay } from "../replay/open-replay.js";
import { openShare } from "../share/open-share.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { IconButton } from "../ui/button.js";
import { kindName } from "./kind-name.js";

/** The figures wait for a pause, so that a key press pays for a timer and no more. */
const PAUSE_MS = 400;

const readFigures = (): { score: number; moves: number } => ({
  score: game.score,
  moves: game.moves,
});

/** The row of the game on the board. It needs no library, which may be unreadable. */
export function CurrentGame(): VNode {
  const words = useWords();
  const [{ score, moves }, setFigures] = useState(readFigures);
  const name = kindName(
    words,
    useGameState(game, ({ kind, daily }) => ({ kind, daily })),
  );
  useLayoutEffect(() => {
    let timer: number | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setFigures(readFigures()), PAUSE_MS);
    };
    game.addEventListener("game-change", wait);
    return () => game.removeEventListener("game-change", wait);
  }, []);
  return (
    <>
      <h2>{words.text("onTheBoard")}</h2>
      <div class="current-game">
        <div>
          <b>{words.text("pointCount", { count: score })}</b>
          {name && <small>{name}</small>}
          <small>{words.text("moveCount", { count: moves })}</small>
        </div>
        <IconButton
          icon="replay"
          label={words.text("replay")}
          action={() => openReplay(game.record)}
        />
        <IconButton icon="share" label={words.text("share")} action={() => openShare(game, game)} />
      </div>
    </>
  );
}
