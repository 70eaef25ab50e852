// An `import()` of the whole entry would bring the coach's code too.
export { Game, identify, init } from "game-2048-element/engine";
