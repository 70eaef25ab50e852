// The site's board: its own hashed file, which index.html preloads.
import init from "#built/board/game2048.js";
import url from "#built/board/game2048_bg.wasm?url";

export { Fact, RawQuestion, RawReplay, RawTable } from "#built/board/game2048.js";

let started: Promise<unknown> | undefined;

export function start(): Promise<unknown> {
  return (started ??= init({ module_or_path: url }));
}
