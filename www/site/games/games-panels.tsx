// The player's games, and the ranking and statistics of any size or kind.
import type { Rules } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { game } from "../game.js";
import { SPRINT, areSameRules, rulesText } from "../rules.js";
import { SIZES } from "../sizes.js";
import { useWords } from "../state/language.js";
import { Select } from "../ui/fields.js";
import { Panel } from "../ui/panel.js";
import { GameLists } from "./game-lists.js";
import { Statistics } from "./statistics.js";
import { TopScores, type Ranked } from "./top-scores.js";

export function GamesPanel(): VNode {
  return (
    <Panel class="lists" title={useWords().text("yourGames")}>
      <section>
        <GameLists />
      </section>
    </Panel>
  );
}

/** The board's come first. */
function rulesOnOffer(): Rules[] {
  const usual = [...SIZES.map((size) => ({ size, goal: game.usualGoal(size) })), SPRINT];
  return [game.rules, ...usual.filter((each) => !areSameRules(each, game.rules))];
}

interface ChoicePanelProps<Choice> {
  title: string;
  choices: Choice[];
  show: (choice: Choice) => VNode;
}

/** Shows the games of one choice. The game on the board stays as it is. */
function ChoicePanel<Choice extends Ranked>(props: ChoicePanelProps<Choice>): VNode {
  const [words, [choices]] = [useWords(), useState(props.choices)];
  const [chosen, choose] = useState(0);

  function nameOf(at: number): string {
    const choice = choices[at] as Ranked;
    if (typeof choice !== "string") return rulesText(words, choice);
    return words.text(choice === "daily" ? "dailyGame" : choice);
  }

  return (
    <Panel class="lists" title={props.title}>
      <Select
        aria-label={words.text("gamesColumn")}
        options={[...choices.keys()]}
        value={chosen}
        nameOf={nameOf}
        onChange={choose}
      />
      <section>{props.show(choices[chosen] as Choice)}</section>
    </Panel>
  );
}

export const RankingPanel = (): VNode => (
  <ChoicePanel<Ranked>
    title={useWords().text("rankingColumn")}
    choices={[...rulesOnOffer(), "daily", "challenge"]}
    show={(of) => <TopScores of={of} />}
  />
);

export const StatisticsPanel = (): VNode => (
  <ChoicePanel
    title={useWords().text("statistics")}
    choices={rulesOnOffer()}
    show={(rules) => <Statistics rules={rules} />}
  />
);
