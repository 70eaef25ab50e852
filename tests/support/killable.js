// A Chromium with a profile on disk, which a test can kill as a crash would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { CHROMIUM, CHROMIUM_FLAGS } from "./browsers.js";
import { ready } from "./site.js";

const FLAGS = ["--headless", "--no-sandbox", "--no-first-run", "--disable-dev-shm-usage"];

/** Opens `url`. `kill` gives the browser no time to write anything, and `quit` all it wants. */
export async function launchKillable(t, profile, url) {
  const flags = [...CHROMIUM_FLAGS, ...FLAGS, "--remote-debugging-port=0"];
  // Its own process group, so that its children die with it.
  const child = spawn(CHROMIUM, [...flags, `--user-data-dir=${profile}`, "about:blank"], {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  const kill = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    await exited;
  };
  t.after(kill);
  const address = await new Promise((resolve, reject) => {
    let printed = "";
    child.stderr.on("data", (text) => {
      const found = /listening on (ws:\S+)\s/.exec((printed += text));
      if (found) resolve(found[1]);
    });
    exited.then(() => reject(new Error(`Chromium ended:\n${printed}`)), reject);
  });
  const browser = await chromium.connectOverCDP(address);
  const page = await browser.contexts()[0].newPage();
  await page.goto(url);
  await ready(page);
  const quit = async () => {
    const session = await browser.newBrowserCDPSession();
    await Promise.all([exited, session.send("Browser.close").catch(() => {})]);
  };
  return { page, kill, quit };
}
