import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TAGS, closestTag, loadLanguage } from "../../intl/languages.js";
import { game } from "../game.js";
import { currentWords, useWords } from "../state/language.js";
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
  const [, setChosen] = useState(AUTOMATIC);
  const isAutomatic = !savedSetting("locale") && game.locale === closestTag(navigator.languages);

  async function choose(tag: string): Promise<void> {
    dropLinkedLanguage();
    // The entry under this panel's has it too.
    addEventListener("popstate", dropLinkedLanguage);
    changeSetting("locale", tag || null);
    setChosen(tag);
    const { locale } = game;
    const hasFailed = (await loadLanguage(locale)).tag !== locale;
    setStatus(hasFailed ? currentWords().text("languageFailed") : "");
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
