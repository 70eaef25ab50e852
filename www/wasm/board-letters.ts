// Apart from its glue, so that lazy.js shows a first tile without it.
export { default as letters } from "#built/board.wasm?letters";
