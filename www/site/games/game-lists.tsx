import type { GameSummary } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { game } from "../game.js";
import { areSameRules } from "../rules.js";
import { useWords } from "../state/language.js";
import { libraryChanged, showMore, useLibraryData, type ListName } from "../state/library-data.js";
import { Button, IconButton } from "../ui/button.js";
import { ConfirmPanel } from "../ui/confirm-panel.js";
import { openPanel } from "../ui/panel-stack.js";
import { CurrentGame } from "./current-game.js";
import { GameRow, type RowAction } from "./game-row.js";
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

interface GameListProps {
  title: string;
  list: ListName;
  action: RowAction;
}

function GameList({ title, list, action }: GameListProps): VNode | null {
  const words = useWords();
  const { data } = useLibraryData();
  const page = data?.[list];
  if (!data || !page?.games.length) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="game-list" aria-label={title}>
        {page.games.map((summary) => (
          <ListItem key={summary.id}>
            <GameRow
              summary={summary}
              action={action}
              namesRules={!areSameRules(summary, data.rules)}
            />
            <DeleteButton summary={summary} />
          </ListItem>
        ))}
      </ul>
      {page.hasMore && (
        <Button class="quiet show-more" action={() => showMore(list)}>
          {words.text("showMore")}
        </Button>
      )}
    </>
  );
}

/** The game on the board, the others in progress, and the finished ones. */
export function GameLists(): VNode {
  const words = useWords();
  const { data } = useLibraryData();
  const isEmpty = data?.waiting.games.length === 0 && data.finished.games.length === 0;
  return (
    <>
      <CurrentGame />
      {isEmpty && <Invitation icon="list" text={words.text("emptyGames")} />}
      <GameList title={words.text("inProgress")} list="waiting" action="resume" />
      <GameList title={words.text("finished")} list="finished" action="watch" />
    </>
  );
}
