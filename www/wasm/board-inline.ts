// The package's board: inside the module, where no bundler or CDN can lose it.
import init from "#built/board/game2048.js";
import text from "#built/board/game2048_bg.wasm?hex";
import { fromHex } from "./hex.js";

export {
  RawBoard,
  RawGameState,
  RawReplay,
  RawWanted,
  type RawObserver,
  type RawProblem,
} from "#built/board/game2048.js";

let started: Promise<unknown> | undefined;

export function start(): Promise<unknown> {
  return (started ??= init({ module_or_path: fromHex(text) }));
}
