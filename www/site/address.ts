// Opening the game that the address names after its `#`.
import type { Size } from "game-2048-element/lazy";
import { loadChallenges } from "./challenge/challenge.js";
import { game } from "./game.js";
import { openLesson } from "./lessons/open-lessons.js";
import { importPanels, withPanels } from "./load-panels.js";
import { withScreens } from "./load-screens.js";
import { fetchNewRelease, needsNewRelease } from "./new-release.js";
import { releaseBoard } from "./play/hold-board.js";
import { loadEngine } from "./play/load-engine.js";
import { openSprint } from "./play/sprint.js";
import { today } from "./play/today.js";
import { openReplay } from "./replay/open-replay.js";
import { showError } from "./ui/feedback.js";
import { whenHistoryRests } from "./ui/panel-history.js";

function forget(hash: string): void {
  if (location.hash !== hash) return;
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** Starts the downloads that most links need. A failure is shown once the link is opened. */
export function loadForLink(): void {
  if (location.hash) void Promise.allSettled([loadEngine(), importPanels()]);
}

async function open(hash: string): Promise<void> {
  await game.ready;
  loadForLink();
  const link = (await loadEngine()).identify(hash);
  const onClose = (): void => whenHistoryRests(() => forget(hash));
  if (link.kind === "replay") return openReplay(link.record, { startsAtEnd: true, onClose });
  if (link.kind === "challenge") {
    const { openAnswer, openChallenge } = await loadChallenges();
    if (link.answer) return openAnswer(link.record, link.answer, onClose);
    forget(hash);
    return openChallenge(link.record);
  }
  // The link has done its work: a reload must not start its game again.
  forget(hash);
  if (link.kind === "daily") await withPanels((panels) => panels.openDay(link.date ?? today()));
  else if (link.kind === "sprint") openSprint();
  else if (link.kind === "lesson") await openLesson(link.number);
  else if (link.kind === "endgame")
    await withScreens((screens) => screens.showEndgame(link.number));
  else if (link.kind === "position") await game.load(link.record);
  else if (link.kind === "seed") game.newGame({ seed: link.seed, size: link.size as Size });
}

async function refuse(hash: string, error: unknown): Promise<void> {
  if (needsNewRelease(error) && (await fetchNewRelease())) {
    // It may have been forgotten already.
    history.replaceState(history.state, "", hash);
    return location.reload();
  }
  // Any page can be linked to with a `#` of someone else's.
  if ((error as { code?: string }).code !== "no-game") showError(error);
}

function openAddress(): void {
  const { hash } = location;
  if (!hash) return releaseBoard();
  void open(hash)
    .catch((error: unknown) => refuse(hash, error))
    .finally(releaseBoard);
}

export function followAddress(): void {
  addEventListener("hashchange", openAddress);
  openAddress();
}
