import type { GameSummary, Ranking } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { rulesText } from "../rules.js";
import { useWords } from "../state/language.js";
import { useLibraryData } from "../state/library-data.js";
import { GameRow } from "./game-row.js";
import { Invitation } from "./invitation.js";
import { ListItem } from "./list-item.js";

const PLACES = 10;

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

export function TopScores(ranked: Ranking & { isOfKind?: boolean }): VNode {
  const words = useWords();
  const [unassisted, assisted] = [placed(ranked.unassisted), placed(ranked.assisted)];
  const isEmptyKind = ranked.isOfKind && assisted.length === 0;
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
export function RankingColumn(): VNode | null {
  const words = useWords();
  const { data, error } = useLibraryData();
  // Said here, since a panel would come up in front of every new game.
  if (error) return <p>{words.text("libraryUnreadable", { reason: words.error(error) })}</p>;
  if (!data) return null;
  return (
    <>
      <h2>{words.text("topScores", { size: rulesText(words, data.rules) })}</h2>
      <TopScores {...data.ranking} />
    </>
  );
}
