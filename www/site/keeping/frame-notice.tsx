// In another site's frame, WebKit keeps nothing. The player is told before there is a game to lose.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { game } from "../game.js";
import { useWords } from "../state/language.js";
import { IconButton } from "../ui/button.js";
import { forgetsOnClosing } from "./webkit.js";

export function OwnTabLink(): VNode {
  return (
    <a class="own-tab" href={location.href} target="_blank">
      {useWords().text("ownTab")}
    </a>
  );
}

/** It lies over the scores, so the first move puts it away. */
export function FrameNotice(): VNode | null {
  const words = useWords();
  const [isShown, setShown] = useState(forgetsOnClosing);
  const hide = (): void => setShown(false);
  useLayoutEffect(() => game.addEventListener("game-move", hide, { once: true }), []);
  if (!isShown) return null;
  return (
    <aside id="frame-notice" aria-label={words.text("keepGames")}>
      <p role="alert">{words.text("frameForgets")}</p>
      <OwnTabLink />
      <IconButton icon="close" label={words.text("close")} action={hide} />
    </aside>
  );
}
