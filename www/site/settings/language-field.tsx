import type { VNode } from "preact";
import { useReducer, useRef } from "preact/hooks";
import { TAGS, closestTag, loadLanguage } from "../../intl/languages.js";
import { game } from "../game.js";
import { useWords } from "../state/language.js";
import { attempt } from "../ui/feedback.js";
import { Field, Select } from "../ui/fields.js";
import { setStatus } from "../ui/panel-stack.js";
import { changeSetting, savedSetting } from "./saved-settings.js";

const AUTOMATIC = "";

/** In that language itself, so that a player finds theirs from any other. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** `?lang=` would override the player's choice. */
function dropLinkedLanguage(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has("lang")) return;
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

export function LanguageField(): VNode {
  const words = useWords();
  // Only to render again: storage has the choice, and another tab may change it.
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const latestChoice = useRef(AUTOMATIC);
  const isAutomatic = !savedSetting("locale") && game.locale === closestTag(navigator.languages);

  async function choose(choice: string): Promise<void> {
    latestChoice.current = choice;
    const tag = closestTag([choice, ...navigator.languages]);
    const hasLoaded = (await loadLanguage(tag)).tag === tag;
    if (choice !== latestChoice.current) return;
    // Offline, a player keeps the language that they have.
    if (hasLoaded) {
      dropLinkedLanguage();
      // The entry under this panel's has it too.
      addEventListener("popstate", dropLinkedLanguage);
      changeSetting("locale", choice || null);
    }
    setStatus(hasLoaded ? "" : words.text("languageFailed"));
    renderAgain(undefined);
  }

  return (
    <Field label={words.text("language")}>
      <Select
        options={[AUTOMATIC, ...TAGS]}
        value={isAutomatic ? AUTOMATIC : closestTag([game.locale])}
        nameOf={(tag) => (tag ? ownName(tag) : words.text("browserLanguage"))}
        languageOf={(tag) => tag || undefined}
        onChange={(tag) => attempt(() => choose(tag))}
      />
    </Field>
  );
}
