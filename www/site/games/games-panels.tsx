// What the columns hold, for the menu.
import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { Panel } from "../ui/panel.js";
import { GameLists } from "./game-lists.js";
import { RankingColumn } from "./ranking-column.js";

export function GamesPanel(): VNode {
  return (
    <Panel class="lists" title={useWords().text("yourGames")}>
      <section>
        <GameLists />
      </section>
    </Panel>
  );
}

export function RankingPanel(): VNode {
  return (
    <Panel class="lists" title={useWords().text("rankingColumn")}>
      <section>
        <RankingColumn />
      </section>
    </Panel>
  );
}
