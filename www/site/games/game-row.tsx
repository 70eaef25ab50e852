import type { GameSummary } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { game } from "../game.js";
import { openStoredReplay } from "../replay/open-replay.js";
import { rulesText } from "../rules.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { closeAllPanels } from "../ui/panel-stack.js";

const ACTIONS = {
  resume: ({ id }: GameSummary) => game.library.resume(id).then(closeAllPanels),
  watch: openStoredReplay,
};

export type RowAction = keyof typeof ACTIONS;

interface GameRowProps {
  summary: GameSummary;
  action: RowAction;
  /** For a game under other rules than the board's. */
  namesRules?: boolean;
}

/** A game in a list. The whole row is its button. */
export function GameRow({ summary, action, namesRules }: GameRowProps): VNode {
  const words = useWords();
  const { score, tile, daily, moves, time, updated, aids, replay, over } = summary;
  const facts = [
    ...(daily ? [words.text("daily")] : namesRules ? [rulesText(words, summary)] : []),
    words.text("moveCount", { count: moves }),
    words.duration(time),
    words.date(updated),
  ];
  return (
    <Button
      class="game-row"
      title={words.text(`row.${action}`)}
      action={() => ACTIONS[action](summary)}
    >
      <span class="visually-hidden">
        {words.text(`rowSpoken.${action}`, { count: score, tile: String(tile) })}
      </span>
      <span class="headline" translate={false} aria-hidden="true">
        <b>{words.number(score)}</b> <span class="tile">{tile}</span>
      </span>
      <small>{facts.map((fact, at) => [at > 0 && " · ", <span>{fact}</span>])}</small>
      {!over && action === "watch" && <small class="remark">{words.text("unfinished")}</small>}
      {aids.length > 0 && <small class="remark">{words.assistance(aids)}</small>}
      {!replay && <small class="remark">{words.text("noReplay")}</small>}
    </Button>
  );
}
