// The top scores and the statistics under the board's rules, or of any size or kind chosen.
import type { GameSummary } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { rulesText } from "../rules.js";
import { useWords } from "../state/language.js";
import { useLibraryData } from "../state/library-data.js";
import { Button } from "../ui/button.js";
import { openPanel } from "../ui/panel-stack.js";
import { GameRow } from "./game-row.js";
import { Invitation } from "./invitation.js";
import { ListItem } from "./list-item.js";
import { RankingsPanel } from "./rankings-panel.js";
import { Statistics } from "./statistics.js";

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

export function RankingColumn(): VNode | null {
  const words = useWords();
  const { data, error } = useLibraryData();
  // Said here, since a panel would come up in front of every new game.
  if (error) return <p>{words.text("libraryUnreadable", { reason: words.error(error) })}</p>;
  if (!data) return null;
  const { of, stats } = data.ranked;
  const [unassisted, assisted] = [placed(data.ranked.unassisted), placed(data.ranked.assisted)];
  const isKind = typeof of === "string";
  const name = isKind ? words.text(of === "daily" ? "dailyGame" : of) : rulesText(words, of);
  return (
    <>
      <h2>{words.text("topScores", { size: name })}</h2>
      <Button class="other-rankings" action={() => openPanel(<RankingsPanel shown={of} />)}>
        {words.text("otherRankings")}
      </Button>
      {unassisted.length > 0 ? (
        <Places games={unassisted} />
      ) : (
        <Invitation
          icon="trophy"
          text={words.text(isKind && assisted.length === 0 ? "emptyKind" : "emptyRanking")}
        />
      )}
      {assisted.length > 0 && (
        <>
          <h2>{words.text("assistedHeading")}</h2>
          <Places games={assisted} />
        </>
      )}
      {stats && <Statistics {...stats} />}
    </>
  );
}
