import type { VNode } from "preact";
import { today } from "../play/today.js";
import { useWords } from "../state/language.js";
import { Button, IconButton } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { showEndgame } from "./endgame-panel.js";
import { endgameTitle, shareDailyTry } from "./endgame-words.js";
import { ENDGAMES } from "./endgames.js";
import { bestSkill, dailyTry } from "./results.js";

interface RowProps {
  /** None for the endgame of the day. */
  number?: number;
  title: string;
  skill: number | undefined;
}

function Row({ number, title, skill }: RowProps): VNode {
  const words = useWords();
  const mark = number ? words.number(number) : <Icon name="calendar" />;
  return (
    <Button action={() => showEndgame(number)}>
      <span class={skill === undefined ? "lesson-mark" : "lesson-mark finished"}>{mark}</span>{" "}
      {title}{" "}
      {skill !== undefined && (
        <small>
          <span class="visually-hidden">{words.text("endgameSkill")} </span>
          {words.percent(skill)}
        </small>
      )}
    </Button>
  );
}

/** The endgames, each with the best skill of the player's wins. */
function EndgamesPanel(): VNode {
  const [words, tried] = [useWords(), dailyTry(today())];
  return (
    <Panel title={words.text("endgames")}>
      <p>{words.text("endgamesAbout")}</p>
      <ul class="lesson-list">
        <li>
          <Row title={words.text("endgameOfDay")} skill={tried?.skill} />
          {tried && (
            <IconButton
              icon="share"
              label={words.text("share")}
              action={() => shareDailyTry(tried, words)}
            />
          )}
        </li>
        {ENDGAMES.map((endgame, at) => (
          <li>
            <Row
              number={at + 1}
              title={endgameTitle(endgame, words)}
              skill={bestSkill(endgame.name)}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export const openEndgames = (): void => openPanel(<EndgamesPanel />);
