import type { Stats } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { Table } from "../ui/table.js";

/** Fewer bars than this leave room, and don't grow wider. */
const FEWEST_SLOTS = 8;

function ScoreChart({ scores }: { scores: number[] }): VNode {
  const words = useWords();
  const top = Math.max(...scores, 1);
  const list = words.list(scores.map((score) => words.number(score)));
  return (
    <figure class="score-chart">
      <figcaption>
        {words.text("chartCaption", { count: scores.length, score: scores.at(-1) ?? 0 })}
      </figcaption>
      <div class="scale" aria-hidden="true">
        {[top, Math.round(top / 2), 0].map((score) => (
          <span>{words.number(score)}</span>
        ))}
      </div>
      <div
        class="bars"
        role="img"
        aria-label={words.text("scoreChart", { count: scores.length, scores: list })}
        style={{ "--slots": Math.max(scores.length, FEWEST_SLOTS) }}
      >
        {scores.map((score) => (
          <span title={words.number(score)} style={{ height: `${(score / top) * 100}%` }} />
        ))}
      </div>
    </figure>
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
