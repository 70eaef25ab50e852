// later-parts.ts for mini.js, which has them all from the start.
import { Keeper, readOldData } from "../library/keeper.js";
import { play, startOnInput } from "./sound.js";
import { faceStyles } from "./view/face-styles.js";
import { Layers, css } from "./view/layers.js";

const atOnce =
  <Part>(part: Part) =>
  (): Promise<Part> =>
    Promise.resolve(part);

export const importLayers = atOnce({ Layers, css });
export const importFaceStyles = atOnce({ faceStyles });
export const importSounds = atOnce({ play, startOnInput });
export const importKeeper = atOnce({ Keeper, readOldData });
