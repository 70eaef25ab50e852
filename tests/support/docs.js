// The code that the docs show, for tests to run.
import { readText } from "./paths.js";

/** A page's code blocks in one language: all of them, or those under one heading. */
export function examples(path, language, heading) {
  const page = readText(path);
  const text = heading ? page.split(`\n## ${heading}\n`)[1].split("\n## ")[0] : page;
  const blocks = text.matchAll(new RegExp("```" + language + "\\n(.*?)```", "gs"));
  const found = Array.from(blocks, ([, block]) => block);
  if (found.length === 0) throw new Error(`${path} has no such ${language} example.`);
  return found;
}

export const recipe = (heading, language) => examples("docs/embedding.md", language, heading)[0];
