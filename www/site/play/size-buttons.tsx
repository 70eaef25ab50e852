import type { VNode } from "preact";
import { SIZES, type BoardSize } from "../sizes.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";

interface SizeButtonsProps {
  chosen: BoardSize | undefined;
  onChoose: (size: BoardSize) => void;
}

export function SizeButtons({ chosen, onChoose }: SizeButtonsProps): VNode {
  const words = useWords();
  return (
    <div class="sizes">
      {SIZES.map((size) => (
        <Button aria-pressed={size === chosen} action={() => onChoose(size)}>
          {words.size(size)}
        </Button>
      ))}
    </div>
  );
}
