// What the build writes as lib/coach-weights.js.
export { default } from "./weights.bin?base64";
