import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { RankingColumn } from "../games/ranking-column.js";
import { useWords } from "../state/language.js";
import { useIsWide } from "../state/screen-width.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel, useClosePanel } from "../ui/panel.js";
import { GamesColumn } from "./games-column.js";

/** The two columns, on a screen that is too narrow to have them beside the board. */
function MenuPanel(): VNode {
  const words = useWords();
  const isWide = useIsWide();
  const close = useClosePanel();
  useEffect(() => {
    if (isWide) close();
  }, [isWide]);
  return (
    <Panel title={words.text("menu")}>
      <aside aria-label={words.text("gamesColumn")}>
        <GamesColumn />
      </aside>
      <aside aria-label={words.text("rankingColumn")} tabIndex={0}>
        <RankingColumn />
      </aside>
    </Panel>
  );
}

export function openMenu(): void {
  openPanel(<MenuPanel />);
}
