import type { GameSummary } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { game } from "../game.js";
import { openStoredReplay } from "../replay/open-replay.js";
import { SPRINT, areSameRules, rulesText } from "../rules.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { closeAllPanels } from "../ui/panel-stack.js";
import { kindName } from "./kind-name.js";

const ACTIONS = {
  resume: ({ id }: GameSummary) => game.library.resume(id).then(closeAllPanels),
  watch: openStoredReplay,
};

interface GameRowProps {
  summary: GameSummary;
  action: keyof typeof ACTIONS;
  /** For a game under other rules than the board's. */
  namesRules?: boolean;
}

/** A game in a list. The whole row is its button. */
export function GameRow({ summary, action, namesRules }: GameRowProps): VNode {
  const words = useWords();
  const { score, tile, kind, moves, time, updated, aids, replay, over, retry, challenge } = summary;
  const facts = [
    kindName(words, summary),
    namesRules && kind !== "daily" && !areSameRules(summary, SPRINT) && rulesText(words, summary),
    words.text("moveCount", { count: moves }),
    words.duration(time),
    // A second date would hide which day it is for.
    kind !== "daily" && words.date(updated),
  ].filter(Boolean);
  const outcome = retry
    ? "laterTry"
    : challenge?.verdict && (`challenge.${challenge.verdict}` as const);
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
      <small>
        {facts.map((fact, at) => [
          at > 0 && " ",
          <span>
            {fact}
            {at < facts.length - 1 && "\u00a0·"}
          </span>,
        ])}
      </small>
      {outcome && <small class="remark">{words.text(outcome)}</small>}
      {!over && action === "watch" && <small class="remark">{words.text("unfinished")}</small>}
      {aids.length > 0 && <small class="remark">{words.assistance(aids)}</small>}
      {!replay && <small class="remark">{words.text("noReplay")}</small>}
    </Button>
  );
}
