import type { GameSummary, Ranking, Rules } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { game } from "../game.js";
import { rulesText } from "../rules.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { useLibrary } from "../state/library.js";
import { GameRow } from "./game-row.js";
import { Invitation } from "./invitation.js";
import { ListItem } from "./list-item.js";

const PLACES = 10;

/** The games under some rules, or those of a kind that has no rules of its own. */
export type Ranked = Rules | "daily" | "challenge";

async function readRanking(of: Ranked): Promise<Ranking> {
  const { library } = game;
  if (typeof of !== "string") return library.ranking(of.size, of);
  const firstTries = (await library.games({ over: true, daily: of === "daily" }))
    .filter(({ kind, retry }) => kind === of && !retry)
    .sort((one, other) => other.score - one.score);
  // Every challenge has known tiles, so among challenges that is no help.
  const isAssisted = ({ aids }: (typeof firstTries)[number]): boolean =>
    aids.some((aid) => of === "daily" || aid !== "seed");
  return {
    unassisted: firstTries.filter((each) => !isAssisted(each)),
    assisted: firstTries.filter(isAssisted),
  };
}

/** The game on the board takes its place when it ends. */
const placed = (games: GameSummary[]): GameSummary[] =>
  games.filter(({ current, over }) => over || !current).slice(0, PLACES);

function Places({ games }: { games: GameSummary[] }): VNode {
  return (
    <ol class="game-list">
      {games.map((summary) => (
        <ListItem key={summary.id}>
          <GameRow summary={summary} action="watch" />
        </ListItem>
      ))}
    </ol>
  );
}

export function TopScores({ of }: { of: Ranked }): VNode | null {
  const words = useWords();
  const { data, error } = useLibrary(() => readRanking(of), of);
  // Said here, since a panel would come up in front of every new game.
  if (error) return <p>{words.text("libraryUnreadable", { reason: words.error(error) })}</p>;
  if (!data) return null;
  const [unassisted, assisted] = [placed(data.unassisted), placed(data.assisted)];
  const isEmptyKind = typeof of === "string" && assisted.length === 0;
  return (
    <>
      {unassisted.length > 0 ? (
        <Places games={unassisted} />
      ) : (
        <Invitation icon="trophy" text={words.text(isEmptyKind ? "emptyKind" : "emptyRanking")} />
      )}
      {assisted.length > 0 && (
        <>
          <h2>{words.text("assistedHeading")}</h2>
          <Places games={assisted} />
        </>
      )}
    </>
  );
}

/** The ranking under the board's rules. */
export function RankingColumn(): VNode {
  const [words, rules] = [useWords(), useGameState(game, ({ rules }) => rules)];
  return (
    <>
      <h2>{words.text("topScores", { size: rulesText(words, rules) })}</h2>
      <TopScores of={rules} />
    </>
  );
}
