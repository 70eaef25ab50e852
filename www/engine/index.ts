export { Coach } from "../coach/coach.js";
export type {
  Grade,
  Hint,
  HintOptions,
  Purpose,
  Reason,
  Review,
  ReviewedMove,
  Stake,
  TurningPoint,
} from "../coach/types.js";
export { Endgame, type Chances, type EndgameOptions } from "./endgame.js";
export { Game, type GameOptions } from "./game.js";
export { init } from "./init.js";
export { slide, spawns, type Spawn } from "./slide.js";
export { identify, type Identified } from "./text.js";
export type { Aid, ChallengeVerdict, Direction, RuleOptions, Size } from "./types.js";
