import type { GameSummary } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { game } from "../game.js";
import { findGame } from "../games/find-game.js";
import { openStoredReplay } from "../replay/open-replay.js";
import { copy } from "../share/copy.js";
import { siteLink } from "../share/site-link.js";
import { currentWords, useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { showMessage } from "../ui/feedback.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { today } from "./today.js";

/** Until the last move has been seen, and a hurried key can no longer press a button. */
const RESULT_DELAY_MS = 1200;

/** Every later try has the aid "seed". The daily game must open even if the library cannot. */
function firstTry(day: string): Promise<GameSummary | undefined> {
  const isFirst = ({ daily, aids }: GameSummary): boolean =>
    daily === day && !aids.includes("seed");
  return findGame({ daily: true }, isFirst, Date.parse(day)).catch(() => undefined);
}

function startDaily(): void {
  closeAllPanels();
  game.newGame({ daily: true });
}

function DailyResultPanel({ result }: { result: GameSummary }): VNode {
  const words = useWords();
  const text = [
    words.text("dailyResultTitle", { day: result.daily }),
    words.text("dailyResultScore", { count: result.score, tile: String(result.tile) }),
    words.text("dailyResultMoves", { count: result.moves, time: words.duration(result.time) }),
    words.assistance(result.aids),
    siteLink("daily"),
  ].join("\n");
  return (
    <Panel title={words.text("dailyGame")}>
      <pre>{text}</pre>
      <p class="note">{words.text("dailyRule")}</p>
      <div class="actions">
        <Button action={startDaily}>{words.text("practise")}</Button>
        <Button action={() => openStoredReplay(result)}>{words.text("replay")}</Button>
        <Button class="primary" action={() => copy(text)}>
          {words.text("copyResult")}
        </Button>
      </div>
    </Panel>
  );
}

/** Today's first try: its start, its continuation or its result. */
export async function openDaily(): Promise<void> {
  const day = today();
  const first = await firstTry(day);
  if (first?.over) return openPanel(<DailyResultPanel result={first} />);
  closeAllPanels();
  if (first) return game.library.resume(first.id);
  if (game.daily !== day || game.over) startDaily();
  // The game remembers the day, though its first try has been deleted.
  if (game.aids.includes("seed")) showMessage(currentWords().text("dailyPlayed"), "dailyGame");
}

async function showResult(day: string): Promise<void> {
  const first = await firstTry(day);
  if (first?.current && first.over) openPanel(<DailyResultPanel result={first} />);
}

/** Shows the result whenever the first try at a daily game ends. */
export function showDailyResults(): void {
  game.addEventListener("game-over", () => {
    const day = game.daily;
    if (day) setTimeout(() => void showResult(day), RESULT_DELAY_MS);
  });
}
