// What earlier releases built, and what a player stored with each.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";

export const RELEASES = ["release-1", "release-2"];

const fixture = (...path) => join(ROOT, "tests/fixtures", ...path);

export const recordingOf = (release) =>
  JSON.parse(readFileSync(fixture(release, "profile.json"), "utf8"));

export const assetsOf = (release) =>
  readdirSync(fixture(release, "site/assets")).map((name) => `assets/${name}`);

/** Serves a release's site in a folder of `server`, with whose pages it then shares storage. */
export function serveRelease(server, release, folder = `${release}/`) {
  const others = readdirSync(fixture(release, "site")).filter((name) => name !== "assets");
  for (const path of [...others, ...assetsOf(release)])
    server.pages.set(`/${folder}${path}`, { body: readFileSync(fixture(release, "site", path)) });
  return server.url + folder;
}
