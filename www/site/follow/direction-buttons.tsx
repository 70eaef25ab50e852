import type { Direction } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";

const DIRECTIONS: Direction[] = ["left", "up", "down", "right"];

interface DirectionButtonsProps {
  chosen: Direction | undefined;
  /** Each button shows what the coach thinks of its move. */
  ratings?: Map<Direction, string>;
  isLegal: (direction: Direction) => boolean;
  choose: (direction: Direction) => void;
}

export function DirectionButtons({
  chosen,
  ratings,
  isLegal,
  choose,
}: DirectionButtonsProps): VNode {
  const words = useWords();
  return (
    <div class="actions direction-buttons">
      {DIRECTIONS.map((direction) => (
        <Button
          class={direction}
          aria-pressed={direction === chosen}
          aria-disabled={!isLegal(direction)}
          action={() => choose(direction)}
        >
          <Icon name="arrow" />
          <span class="visually-hidden">{words.text(`directionName.${direction}`)} </span>
          <small>{ratings?.get(direction)}</small>
        </Button>
      ))}
    </div>
  );
}
