import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { ROOT } from "../../scripts/lib/shell.js";
import { FIREFOX, skipWithout } from "../support/browsers.js";
import { cacheNames, updateWorker } from "../support/service-worker.js";
import { eventually, site } from "../support/site.js";

const skip = skipWithout(FIREFOX, "Firefox is missing: install it, or set FIREFOX_PATH");

test(
  "Firefox deletes an old build's cache at the next visit",
  { skip, timeout: 180_000 },
  async (t) => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const [old] = await cacheNames(page);

    const worker = readFileSync(join(ROOT, "dist", "sw.js"), "utf8");
    site.pages.set("/sw.js", { body: worker.replace(/version:\s*["'`]/, "$&next") });
    assert.equal(await updateWorker(page), "activated");
    assert.equal((await cacheNames(page)).length, 2);

    await page.reload();
    await eventually(async () => !(await cacheNames(page)).includes(old));
    assert.equal((await cacheNames(page)).length, 1);
  },
);
