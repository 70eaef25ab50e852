import type { Stats } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { Table } from "../ui/table.js";

/** In the chart's own units. */
const [BAR_PITCH, BAR_WIDTH, CHART_HEIGHT] = [10, 8, 40];
/** Fewer bars than this leave room, and don't grow wider. */
const FEWEST_SLOTS = 12;

function ScoreChart({ scores }: { scores: number[] }): VNode {
  const words = useWords();
  const top = Math.max(...scores, 1);
  const list = words.list(scores.map((score) => words.number(score)));
  return (
    <svg
      class="score-chart"
      role="img"
      aria-label={words.text("scoreChart", { count: scores.length, scores: list })}
      viewBox={`0 0 ${Math.max(scores.length, FEWEST_SLOTS) * BAR_PITCH} ${CHART_HEIGHT}`}
      preserveAspectRatio="none"
    >
      {scores.map((score, at) => {
        const height = Math.max(1, (score / top) * CHART_HEIGHT);
        return (
          <rect x={at * BAR_PITCH + 1} y={CHART_HEIGHT - height} width={BAR_WIDTH} height={height}>
            <title>{words.number(score)}</title>
          </rect>
        );
      })}
    </svg>
  );
}

export function Statistics({ games, time, streak, tiles, scores }: Stats): VNode {
  const words = useWords();
  const figures = [
    [words.text("gamesPlayed"), words.number(games)],
    [words.text("timePlayed"), words.duration(time)],
    [words.text("dailyStreak"), words.number(streak)],
  ];
  return (
    <>
      <h2>{words.text("statistics")}</h2>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {scores.length > 1 && <ScoreChart scores={scores} />}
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
