import type { Rules } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { game } from "../game.js";
import { useWords } from "../state/language.js";
import { useLibrary } from "../state/library.js";
import { Figures } from "../ui/figures.js";
import { Table } from "../ui/table.js";
import { BarChart } from "./bar-chart.js";
import { FaultChart } from "./fault-chart.js";

function ScoreChart({ scores }: { scores: number[] }): VNode {
  const words = useWords();
  const [count, format] = [scores.length, (score: number) => words.number(score)];
  return (
    <BarChart
      class="score-chart"
      caption={words.text("chartCaption", { count, score: scores.at(-1) ?? 0 })}
      description={words.text("scoreChart", { count, scores: words.list(scores.map(format)) })}
      values={scores}
      format={format}
    />
  );
}

function AccuracyChart({ accuracies }: { accuracies: number[] }): VNode {
  const words = useWords();
  const format = (accuracy: number): string => words.wholePercent(accuracy);
  return (
    <BarChart
      class="accuracy-chart"
      caption={words.text("accuracyCaption", { percent: words.percent(accuracies.at(-1) ?? 0) })}
      description={words.text("accuracyChart", { percents: words.list(accuracies.map(format)) })}
      values={accuracies}
      top={100}
      format={format}
    />
  );
}

export function Statistics({ rules }: { rules: Rules }): VNode | null {
  const words = useWords();
  const { data, error } = useLibrary(() => game.library.stats(rules.size, rules), rules);
  if (error) return <p>{words.text("libraryUnreadable", { reason: words.error(error) })}</p>;
  if (!data) return null;
  const { games, time, streak, tiles, scores, accuracies, fault } = data;
  return (
    <>
      <Figures
        gamesPlayed={words.number(games)}
        timePlayed={words.duration(time)}
        dailyStreak={words.number(streak)}
      />
      {scores.length > 1 && <ScoreChart scores={scores} />}
      {accuracies.length > 0 && <AccuracyChart accuracies={accuracies} />}
      {fault && <FaultChart {...fault} />}
      {tiles.some((row) => row.games > 0) && (
        <Table
          label={words.text("tilesReached")}
          headings={[words.text("tile"), words.text("gamesPlayed"), words.text("fastest")]}
          rows={tiles.map((row) => [
            String(row.tile),
            words.number(row.games),
            row.fastest === undefined ? "–" : words.duration(row.fastest),
          ])}
        />
      )}
    </>
  );
}
