// Loading screens.ts and the engine, which an ordinary game does without.
import { lazyImport } from "../browser/lazy-import.js";
import { onDemand } from "./on-demand.js";

type Screens = typeof import("./screens.js");
export type Work = (screens: Screens) => unknown;

const importScreens = lazyImport("screens", () => import("./screens.js"));

export const withScreens = onDemand(async (): Promise<Screens> => {
  const screens = await importScreens();
  await screens.init();
  return screens;
});
