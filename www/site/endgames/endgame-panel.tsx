// An endgame on a board, with the chance of winning it as it stands.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { DirectionButtons } from "../follow/direction-buttons.js";
import { game } from "../game.js";
import { today } from "../play/today.js";
import { currentWords, useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { attempt, showMessage } from "../ui/feedback.js";
import { openPanel, setStatus } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { PreviewBoard } from "../ui/preview-board.js";
import { ProgressBar } from "../ui/progress-bar.js";
import { arrowKeys, useTaskBoard } from "../ui/task-board.js";
import type { Words } from "../words.js";
import { endgameTitle, shareDailyTry } from "./endgame-words.js";
import { EndgameTry, cellsOf, type TryState } from "./endgame-try.js";
import { ENDGAMES, endgameOfDay, type Endgame } from "./endgames.js";
import { dailyTry, noteDailyTry, noteWin } from "./results.js";
import { Solver } from "./solver.js";

function statusText(words: Words, { tile, goal }: Endgame, { end, held, slip }: TryState): string {
  if (held) return words.sentences([words.text("endgameHeld"), words.label("warningAgain")]);
  if (end === "won")
    return words.text("endgameWon", { tile: String(2 * tile), goal: String(goal) });
  if (!slip) return words.text(end ? "endgameLost" : "endgameGoal", { tile: String(tile) });
  const cost = words.text("endgameSlip", {
    move: slip.at + 1,
    played: words.text(`direction.${slip.played}`),
    best: words.text(`direction.${slip.best}`),
    before: words.percent(slip.before),
    after: words.percent(slip.after),
  });
  return words.sentences([end && words.text("endgameLost"), cost]);
}

/** The skill at the end, and until then the chance, or the solver's progress towards it. */
function Figure({ solver, state }: { solver: Solver; state: TryState }): VNode {
  const [words, status] = [useWords(), solver.status.value];
  if (status === "solved") {
    const [name, value] = state.end
      ? (["endgameSkill", state.skill] as const)
      : (["endgameChance", state.chance] as const);
    return (
      <p class="endgame-figure" aria-live={state.end ? "polite" : "off"} aria-atomic="true">
        <b>{value === undefined ? "…" : words.percent(value)}</b> <span>{words.text(name)}</span>
      </p>
    );
  }
  const isSolving = status === "solving";
  return (
    <div class="endgame-figure">
      {isSolving ? (
        <ProgressBar stage="solve" done={solver.done.value} />
      ) : (
        <span>{words.text(status === "failed" ? "solveFailed" : "notSolved")}</span>
      )}
      <Button action={() => (isSolving ? solver.stop() : solver.start())}>
        {words.text(isSolving ? "cancel" : "solve")}
      </Button>
    </div>
  );
}

interface EndgamePanelProps {
  endgame: Endgame;
  /** For the endgame of the day. */
  daily?: { day: string; seed: number };
}

function EndgamePanel({ endgame, daily }: EndgamePanelProps): VNode {
  const words = useWords();
  const [board, choose] = useTaskBoard();
  const solver = useMemo(() => new Solver(cellsOf(endgame), endgame.tile), []);
  useLayoutEffect(() => {
    solver.start();
    return () => solver.stop();
  }, []);

  const [tries, setTries] = useState(0);
  const ending = useMemo(() => new AbortController(), [tries]);
  const play = useMemo(() => new EndgameTry(board, endgame, solver, ending.signal), [ending]);
  useLayoutEffect(() => {
    attempt(() => play.begin(daily?.seed));
    return () => {
      ending.abort();
      // The day's tiles come again, so a try that has taught its answers is given up, not forgotten.
      const skill = play.skillAfterSlip;
      if (daily && skill !== undefined) noteDailyTry({ day: daily.day, skill, isWon: false });
    };
  }, [play]);

  const state = play.state.value;
  const { end, skill, slip, held, legal } = state;
  useLayoutEffect(() => {
    if (skill === undefined) return;
    if (daily) noteDailyTry({ day: daily.day, skill, isWon: end === "won" });
    else if (end === "won") noteWin(endgame.name, skill);
  }, [skill]);

  useLayoutEffect(() => void setStatus(""), [legal]);

  const next = daily ? undefined : ENDGAMES[ENDGAMES.indexOf(endgame) + 1];
  const result = daily && dailyTry(daily.day);
  const again = { name: "endgameAgain", action: () => setTries(tries + 1) } as const;
  const others = [
    end && result && ({ name: "share", action: () => shareDailyTry(result, words) } as const),
    end === "won" && next && ({ name: "practiceNext", action: () => open(next) } as const),
    end !== "won" && slip && ({ name: "endgameTakeBack", action: () => play.takeBack() } as const),
  ];
  // The last is the main one, once the try is over.
  const actions = [again, ...others.reverse().filter((each) => typeof each === "object")];
  const mainButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => end && mainButton.current?.focus(), [end, actions.length]);

  return (
    <Panel
      large
      title={daily ? words.text("endgameOfDay") : endgameTitle(endgame, words)}
      keys={arrowKeys(choose)}
    >
      <p class="lesson-text">
        {words.text(skill !== undefined ? "endgameSkillAbout" : `endgame.${endgame.name}.text`)}
      </p>
      <div
        class={`board-layout practising learning endgame ${game.directionButtons ? "with-buttons" : ""}`}
      >
        <PreviewBoard board={board} dimensions={{ rows: 4, columns: 4 }} />
        <div class="board-controls">
          <div class="details">
            <Figure solver={solver} state={state} />
            <p
              class="verdict"
              data-grade={end === "won" ? "best" : end || held || slip ? "mistake" : undefined}
              role="status"
            >
              {statusText(words, endgame, state)}
            </p>
          </div>
          {game.directionButtons && (
            <DirectionButtons
              chosen={undefined}
              isLegal={(way) => legal.includes(way)}
              choose={choose}
            />
          )}
          <div class="actions">
            {actions.map(({ name, action }, at) => {
              const isMain = end && at === actions.length - 1;
              return (
                <Button
                  data-turns-page
                  key={name}
                  element={isMain ? mainButton : undefined}
                  class={isMain ? "primary" : undefined}
                  action={action}
                >
                  {words.text(name)}
                </Button>
              );
            })}
          </div>
        </div>
      </div>
    </Panel>
  );
}

const open = (endgame: Endgame): void => openPanel(<EndgamePanel endgame={endgame} />);

/** `number` counts from 1. With none, it is the endgame of the day. */
export function showEndgame(number?: number): void {
  if (number === undefined) {
    const [day, { endgame, seed }] = [today(), endgameOfDay(today())];
    return openPanel(<EndgamePanel endgame={endgame} daily={{ day, seed }} />);
  }
  const endgame = ENDGAMES[number - 1];
  if (endgame) open(endgame);
  else showMessage(currentWords().text("noSuchEndgame", { length: ENDGAMES.length }), "endgames");
}
