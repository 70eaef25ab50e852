import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { forgetsAfterAWeek, isMacSafari } from "./webkit.js";

export function InstallAdvice(): VNode {
  const words = useWords();
  const [offer, setOffer] = useState(window.installOffer);
  useLayoutEffect(() => {
    const follow = (): void => setOffer(window.installOffer);
    addEventListener("beforeinstallprompt", follow);
    return () => removeEventListener("beforeinstallprompt", follow);
  }, []);

  /** An offer works once. After Cancel, the browser makes another. */
  function install(): unknown {
    setOffer((window.installOffer = undefined));
    return offer?.prompt();
  }

  const advice = isMacSafari()
    ? words.sentences([words.text("installAdvice"), words.text("installOnMac")])
    : words.text(offer ? "installAdvice" : "installByMenuAdvice");
  return (
    <>
      <h3>{words.text("installHeading")}</h3>
      <p>{advice}</p>
      {/* WebKit gives an installed app storage of its own. */}
      {forgetsAfterAWeek() && <p>{words.text("installStartsEmpty")}</p>}
      {offer && (
        <div class="actions">
          <Button action={install}>{words.text("install")}</Button>
        </div>
      )}
    </>
  );
}
