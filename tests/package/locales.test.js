import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGLISH, formsOf, languages, wordsOf } from "../support/locales.js";

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

/** The board's English has no plurals, since a host's `labels` are plain text. */
const BOARD_COUNTS = { saidOver: "1", saidPlace: "2" };

/** Whether a category stands for one number alone, which a language may then spell out. */
function isOneNumber(rules, category) {
  const counts = Array.from({ length: 200 }, (_, count) => rules.select(count));
  return counts.filter((each) => each === category).length === 1;
}

function checkMessage(rules, message, english, boardCount) {
  const by = boardCount ?? (typeof english === "string" ? undefined : (english.by ?? "count"));
  const { pluralCategories } = rules.resolvedOptions();
  const wanted = placeholders(english.other ?? english);
  const faults = [];
  if (typeof message !== "string") {
    const categories = formsOf(message).map(([category]) => category);
    if (categories.sort().join() !== pluralCategories.toSorted().join())
      faults.push(`has the forms ${categories}, not ${pluralCategories}`);
    const own = message.by ?? "count";
    if (by ? own !== by : !wanted.includes(`{${own}}`)) faults.push(`is picked by ${own}`);
  } else if (by && pluralCategories.length > 1) faults.push("has no plural forms");
  for (const [category, text] of formsOf(message)) {
    const found = placeholders(text);
    // Where English leaves a value out of its singular, so may any language.
    const optional = wanted.filter((each) => english.one && !english.one.includes(each));
    const count = `{${message.by ?? "count"}}`;
    const mayLack = (each) =>
      category !== "other" &&
      isOneNumber(rules, category) &&
      (each === count || optional.includes(each));
    const known = [...wanted, ...placeholders(english.one ?? "")];
    if (!text.trim()) faults.push("is empty");
    if (!found.every((each) => known.includes(each))) faults.push(`has ${found} in ${category}`);
    if (!wanted.every((each) => found.includes(each) || mayLack(each)))
      faults.push(`lacks one of ${wanted} in ${category}`);
  }
  return faults;
}

test("there are thirteen languages beside English", () => {
  const promised = "ar de es fr id it ja ko pt-BR ru tr zh-Hans zh-Hant".split(" ");
  assert.deepEqual(
    promised.filter((tag) => !languages().includes(tag)),
    [],
  );
});

for (const tag of languages()) {
  test(`${tag} has every message, with its placeholders and plural forms`, async () => {
    const [words, rules] = [await wordsOf(tag), new Intl.PluralRules(tag)];
    const faults = [];
    for (const [part, english] of Object.entries(ENGLISH)) {
      assert.deepEqual(Object.keys(words[part]).sort(), Object.keys(english).sort());
      for (const [name, message] of Object.entries(words[part])) {
        const boardCount = part === "board" ? BOARD_COUNTS[name] : undefined;
        for (const fault of checkMessage(rules, message, english[name], boardCount))
          faults.push(`${name} ${fault}`);
        const isEnglish = formsOf(english[name]).some(
          ([, text]) => /([a-z]{2,} ){2}/.test(text) && JSON.stringify(message).includes(text),
        );
        if (isEnglish) faults.push(`${name} is still English`);
      }
    }
    assert.deepEqual(faults, []);
    assert.equal(words.site.textDirection, tag === "ar" ? "rtl" : "ltr");
  });
}
