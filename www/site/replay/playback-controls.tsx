import type { Game2048Element } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { IconButton } from "../ui/button.js";
import { Select } from "../ui/fields.js";
import type { Playback } from "./playback.js";

const SPEEDS = [1, 2, 4, 8, 16, 64, 256];

interface PlaybackControlsProps {
  board: Game2048Element;
  playback: Playback;
  /** Whether playing is the panel's main action. */
  isMain?: boolean;
}

export function PlaybackControls({ board, playback, isMain }: PlaybackControlsProps): VNode {
  const words = useWords();
  const move = useGameState(board, ({ moves }) => moves);
  const { isPlaying, speed, setSpeed, toggle, goTo, step } = playback;
  return (
    <div class="playback-controls">
      <input
        type="range"
        min={board.firstMove}
        max={board.length}
        value={move}
        aria-label={words.text("moveSlider")}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      <IconButton
        look="secondary"
        icon="back"
        label={words.text("stepBack")}
        action={() => step(-1)}
      />
      <IconButton
        look={isMain ? "primary" : "secondary"}
        icon={isPlaying ? "pause" : "play"}
        label={words.text(isPlaying ? "pauseReplay" : "playReplay")}
        action={toggle}
      />
      <IconButton
        look="secondary"
        icon="forward"
        label={words.text("stepForward")}
        action={() => step(1)}
      />
      <Select
        aria-label={words.text("speed")}
        options={SPEEDS}
        value={speed}
        nameOf={(times) => words.text("speedTimes", { times })}
        onChange={setSpeed}
      />
    </div>
  );
}
