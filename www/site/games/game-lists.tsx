import type { GameSummary } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { game } from "../game.js";
import { areSameRules } from "../rules.js";
import { useWords } from "../state/language.js";
import { libraryChanged, useLibrary } from "../state/library.js";
import { Button, IconButton } from "../ui/button.js";
import { ConfirmPanel } from "../ui/confirm-panel.js";
import { openPanel } from "../ui/panel-stack.js";
import { CurrentGame } from "./current-game.js";
import { GameRow } from "./game-row.js";
import { Invitation } from "./invitation.js";
import { ListItem } from "./list-item.js";

function DeleteButton({ summary }: { summary: GameSummary }): VNode {
  const words = useWords();
  const points = { count: summary.score };
  const confirm = (): void =>
    openPanel(
      <ConfirmPanel
        title={words.text("deleteQuestion")}
        warning={words.text("deleteWarning", points)}
        confirmLabel={words.text("deleteConfirm")}
        action={() => game.library.remove(summary.id).then(libraryChanged)}
      />,
    );
  return <IconButton icon="bin" label={words.text("deleteGame", points)} action={confirm} />;
}

const FIRST_ROWS = 5;
const SHOW_MORE_FACTOR = 4;

/** The most recently played games that are finished, or else in progress. */
function GameList({ over }: { over: boolean }): VNode | null {
  const words = useWords();
  const [rows, setRows] = useState(FIRST_ROWS);
  // One more tells whether there are more, and another may be the game on the board.
  const { data } = useLibrary(() => game.library.games({ over, limit: rows + 2 }), rows);
  // That game has a row of its own.
  const games = data?.filter(({ current }) => over || !current);
  const title = words.text(over ? "finished" : "inProgress");
  if (!games?.length)
    return games && over ? <Invitation icon="list" text={words.text("emptyGames")} /> : null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="game-list" aria-label={title}>
        {games.slice(0, rows).map((summary) => (
          <ListItem key={summary.id}>
            <GameRow
              summary={summary}
              action={over ? "watch" : "resume"}
              namesRules={!areSameRules(summary, game.rules)}
            />
            <DeleteButton summary={summary} />
          </ListItem>
        ))}
      </ul>
      {games.length > rows && (
        <Button class="quiet show-more" action={() => setRows(rows * SHOW_MORE_FACTOR)}>
          {words.text("showMore")}
        </Button>
      )}
    </>
  );
}

export const GameLists = (): VNode => (
  <>
    <CurrentGame />
    <GameList over={false} />
    <GameList over />
  </>
);
