import { Game } from "game-2048-element/engine";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Position } from "../position.js";
import { sizeOf } from "../sizes.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { copy } from "../share/copy.js";

function textsOf(position: Position): { rows: string; hex: string | undefined } {
  const game = new Game({ cells: position.cells, size: sizeOf(position) });
  const texts = { rows: game.toRows(), hex: game.toHex() };
  game.free();
  return texts;
}

/** Buttons that copy a position. Hex is offered only where it can hold it. */
export function CopyPosition({ position }: { position: Position }): VNode {
  const words = useWords();
  const { rows, hex } = useMemo(() => textsOf(position), [position]);
  return (
    <>
      <Button action={() => copy(rows)}>{words.text("copyRows")}</Button>
      {hex && <Button action={() => copy(hex)}>{words.text("copyHex")}</Button>}
    </>
  );
}
