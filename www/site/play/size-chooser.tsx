import type { VNode } from "preact";
import { game } from "../game.js";
import { isUsual } from "../rules.js";
import { SIZES, type BoardSize } from "../sizes.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { closeAllPanels } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";

function playSize(size: BoardSize): void {
  closeAllPanels();
  game.resume({ size });
}

/** The sizes to play, with that of an ordinary game on the board marked. */
export function SizePanel(): VNode {
  const words = useWords();
  const chosen = game.kind === "ordinary" && isUsual(game.rules) && game.rules.size;
  return (
    <Panel title={words.text("chooseSize")}>
      <div class="sizes">
        {SIZES.map((size) => (
          <Button aria-pressed={size === chosen} action={() => playSize(size)}>
            {words.size(size)}
          </Button>
        ))}
      </div>
    </Panel>
  );
}
