import type { GameSummary } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { game } from "../game.js";
import { useWords } from "../state/language.js";
import { refreshLibrary, useLibraryData } from "../state/library-data.js";
import { Button, IconButton } from "../ui/button.js";
import { ConfirmPanel } from "../ui/confirm-panel.js";
import { openPanel } from "../ui/panel-stack.js";
import { GameRow, type RowAction } from "./game-row.js";

const FIRST_ROWS = 5;
const SHOW_MORE_FACTOR = 4;

function DeleteButton({ summary }: { summary: GameSummary }): VNode {
  const words = useWords();
  const points = { count: summary.score };
  const confirm = (): void =>
    openPanel(
      <ConfirmPanel
        title={words.text("deleteQuestion")}
        warning={words.text("deleteWarning", points)}
        confirmLabel={words.text("deleteConfirm")}
        action={() => game.library.remove(summary.id).then(refreshLibrary)}
      />,
    );
  return <IconButton icon="bin" label={words.text("deleteGame", points)} action={confirm} />;
}

interface GameListProps {
  title: string;
  games: GameSummary[];
  action: RowAction;
}

function GameList({ title, games, action }: GameListProps): VNode | null {
  const words = useWords();
  const [shown, setShown] = useState(FIRST_ROWS);
  if (games.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="game-list">
        {games.slice(0, shown).map((summary) => (
          <li key={summary.id}>
            <GameRow summary={summary} action={action} />
            <DeleteButton summary={summary} />
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <Button class="quiet show-more" action={() => setShown(shown * SHOW_MORE_FACTOR)}>
          {words.text("showMore", { count: games.length - shown })}
        </Button>
      )}
    </>
  );
}

/** The games in progress, and the finished ones. */
export function GameLists(): VNode {
  const words = useWords();
  const games = useLibraryData().data?.games ?? [];
  // The game on the board is in view already, and its row would be out of date at once.
  const waiting = games.filter(({ over, current }) => !over && !current);
  const finished = games.filter(({ over }) => over);
  return (
    <>
      <GameList title={words.text("inProgress")} games={waiting} action="resume" />
      <GameList title={words.text("finished")} games={finished} action="watch" />
    </>
  );
}
