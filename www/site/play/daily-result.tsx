import type { VNode } from "preact";
import { ChallengeButton } from "../challenge/challenge-button.js";
import { sendLink } from "../challenge/challenge.js";
import { openStoredReplay } from "../replay/open-replay.js";
import { copy } from "../share/copy.js";
import { canSend, send } from "../share/send.js";
import { openShare } from "../share/open-share.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { DAILY_SIZE, bandOf, dailyText } from "./daily-text.js";
import type { DailyResult } from "./daily-tries.js";
import { LONG_DAY, dayName } from "./day-name.js";

interface DailyResultProps {
  result: DailyResult;
  streak: number;
  onPractise: () => void;
}

/** A finished first try, and the ways to show it to others. */
export function DailyResultCard({ result, streak, onPractise }: DailyResultProps): VNode {
  const words = useWords();
  const { daily, score, tile, moves, time, aids, end } = result;
  const text = (): string => dailyText(result, streak, words);
  return (
    <>
      <div class="daily-result">
        {end && (
          <div class="daily-squares" role="img" aria-label={words.text("dailySquares")}>
            {end.cells.map((each) => (
              <span class={`band-${bandOf(each)}`} />
            ))}
          </div>
        )}
        <div>
          <small>{dayName(daily, words, LONG_DAY)}</small>
          <strong translate={false}>{words.number(score)}</strong>
          <small>{words.text("dailyLargestTile", { tile: String(tile) })}</small>
          <small>
            {words.text("dailyResultMoves", { count: moves, time: words.duration(time) })}
          </small>
          <small>{words.assistance(aids)}</small>
        </div>
      </div>
      {result.late && <small class="daily-note">{words.text("playedLate")}</small>}
      <div class="actions">
        {canSend() && (
          <Button class="primary" action={() => send({ text: text() }, "sendResultFailed")}>
            {words.text("send")}
          </Button>
        )}
        <Button class={canSend() ? undefined : "primary"} action={() => copy(text())}>
          {words.text("copyResult")}
        </Button>
      </div>
      <div class="actions">
        {end && (
          <>
            <Button
              action={() =>
                openShare({ ...result, record: end.record }, { ...DAILY_SIZE, cells: end.cells })
              }
            >
              {words.text("picture")}
            </Button>
            <Button action={() => openStoredReplay(result)}>{words.text("replay")}</Button>
            <ChallengeButton record={end.record} action={sendLink} />
          </>
        )}
        <Button action={onPractise}>{words.text("practise")}</Button>
      </div>
    </>
  );
}
