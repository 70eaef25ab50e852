import type { Mistake, Review } from "game-2048-element/lazy";
import { game } from "../game.js";
import { Invitation } from "../games/invitation.js";
import { costliestMistakes } from "../review/mistakes.js";
import { readRecord } from "../read-record.js";
import { sizeOf } from "../sizes.js";
import { currentWords } from "../state/language.js";
import { showMessage } from "../ui/feedback.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { PracticePanel } from "./practice-panel.js";

/** A sitting stays short, however many are waiting. */
const LONGEST_ROUND = 10;

export async function practiseOwnMistakes(): Promise<void> {
  const [open, words] = [await game.library.mistakes(), currentWords()];
  const waiting = open.filter(({ due }) => due);
  openPanel(
    waiting.length > 0 ? (
      <PracticePanel mistakes={waiting.slice(0, LONGEST_ROUND)} areKept />
    ) : (
      <Panel title={words.text("yourMistakes")}>
        <Invitation
          icon="target"
          text={words.text(open.length > 0 ? "mistakesTomorrow" : "emptyMistakes")}
        />
      </Panel>
    ),
  );
}

export function practiseReview(record: string, { moves }: Review): void {
  const mistakes = readRecord(record, (played) =>
    costliestMistakes(moves, LONGEST_ROUND).map((move): Mistake => {
      played.seek(played.firstMove + move.index);
      return {
        size: sizeOf(played),
        cells: played.cells,
        played: move.played,
        solved: 0,
        due: true,
      };
    }),
  );
  if (mistakes.length > 0) openPanel(<PracticePanel mistakes={mistakes} />);
  else showMessage(currentWords().text("noMistakes"));
}
