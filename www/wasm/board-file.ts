// The site's board: its own hashed file, which index.html preloads.
import init from "#built/board/game2048.js";
import url from "#built/board/game2048_bg.wasm?url";

export {
  RawBoard,
  RawGameState,
  RawReplay,
  RawWanted,
  type RawObserver,
  type RawProblem,
} from "#built/board/game2048.js";

export function start(): Promise<unknown> {
  return init({ module_or_path: url });
}
