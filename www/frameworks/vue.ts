// Types for the tag in Vue's templates.
import type { HTMLAttributes, PublicProps } from "vue";
import type { CamelCase } from "../element/attributes.js";
import type { Game2048Element, GameEventMap } from "../element/index.js";
import type { GameProperties } from "./properties.js";

/** `@game-over` is `onGameOver`. */
type Listeners = {
  [Name in keyof GameEventMap as CamelCase<`on-${Name}`>]?: (event: GameEventMap[Name]) => void;
};

type Props = GameProperties & Listeners & Omit<HTMLAttributes, keyof GameProperties> & PublicProps;

declare module "vue" {
  interface GlobalComponents {
    "game-2048": new () => Game2048Element & { $props: Props };
  }
}
