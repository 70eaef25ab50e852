import type { VNode } from "preact";
import { game } from "../game.js";
import { isUsual } from "../rules.js";
import type { BoardSize } from "../sizes.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { closeAllPanels } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { SizeButtons } from "./size-buttons.js";

function playSize(size: BoardSize): void {
  closeAllPanels();
  game.resume({ size });
}

/** The sizes to play, with that of an ordinary game on the board marked. */
export function SizeChooser(): VNode {
  const chosen = useGameState(game, ({ kind, rules }) =>
    kind === "ordinary" && isUsual(rules) ? rules.size : undefined,
  );
  return <SizeButtons chosen={chosen} onChoose={playSize} />;
}

export function SizePanel(): VNode {
  return (
    <Panel title={useWords().text("chooseSize")}>
      <SizeChooser />
    </Panel>
  );
}
