import type { RawGameState } from "#board";

/** What the header, the status line and the toolbar show. The starter's game has only a few of them. */
export type FrameState = Pick<RawGameState, "rows" | "columns" | "goal" | "score" | "best"> &
  Partial<RawGameState>;
