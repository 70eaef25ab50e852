import type { GameSummary, Review } from "game-2048-element/lazy";
import { game } from "../game.js";
import { findGame } from "../games/find-game.js";
import { withScreens } from "../load-screens.js";
import { libraryChanged } from "../state/library.js";
import { attempt } from "../ui/feedback.js";
import type { ReplayOptions } from "./show-replay.js";

export const openReplay = (text: string, options: ReplayOptions = {}): Promise<void> =>
  withScreens(({ showReplay }) => showReplay(text, options));

async function keepReview(id: string, review: Review): Promise<void> {
  await game.library.keepReview(id, review);
  libraryChanged();
}

export async function openStoredReplay({ id }: GameSummary): Promise<void> {
  await openReplay(await game.library.record(id), {
    onReviewed: (review) => keepReview(id, review),
  });
}

export function reviewOwnGame(): void {
  // Asked for now, since another tab may change the board during the review.
  const own = findGame({}, ({ current }) => current).catch(() => undefined);
  async function onReviewed(review: Review): Promise<void> {
    const { id } = (await own) ?? {};
    if (id) await keepReview(id, review);
  }
  attempt(() => openReplay(game.record, { startsReview: true, onReviewed }));
}
