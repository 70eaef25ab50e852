import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { ROOT } from "./shell.js";

export const LOCALES = join(ROOT, "www", "locales");

/** The tags of the languages that have a file. English is in the scripts themselves. */
export const languages = () =>
  readdirSync(LOCALES)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => parse(name).name);
