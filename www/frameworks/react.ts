// Types for the tag in React 19's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Game2048Element, GameEventMap } from "../element/index.js";
import type { GameProperties } from "./properties.js";

/** React takes a custom event by its exact name: `ongame-over`. */
type Listeners = {
  [Name in keyof GameEventMap as `on${Name}`]?: (event: GameEventMap[Name]) => void;
};

type Props = DetailedHTMLProps<HTMLAttributes<Game2048Element>, Game2048Element> &
  GameProperties &
  Listeners;

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one
  namespace JSX {
    interface IntrinsicElements {
      "game-2048": Props;
    }
  }
}
