// What a visit downloads, and what shows when the game cannot come up.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browserTest, click, library, play, ready, site } from "../support/site.js";

for (const path of ["", "embed/"]) {
  browserTest(
    `/${path} has no failed request and an empty console`,
    { serviceWorkers: "allow" },
    async ({ context }) => {
      const noise = [];
      context.on("console", (message) => noise.push(message.text()));
      context.on("requestfailed", (request) => noise.push(request.url()));
      context.on("response", (response) => response.status() >= 400 && noise.push(response.url()));
      const page = await context.newPage();
      for (let visit = 0; visit < 2; visit++) {
        await page.goto(site.url + path);
        await ready(page);
        await play(page, Infinity);
        if (!path) await page.evaluate(() => navigator.serviceWorker.ready);
        // Leaving would cancel the download of the library, which a finished game starts.
        await library(page, "games");
      }
      assert.deepEqual(noise, []);
    },
  );

  browserTest(`/${path} tells an older browser so, with no script`, async ({ open, context }) => {
    assert.equal(await (await open(path)).locator("#old").isVisible(), false);
    const html = readFileSync(new URL(`../../dist/${path}index.html`, import.meta.url), "utf8");
    // Each is what some older browser cannot parse.
    for (const feature of [/color-mix/g, /width ?>=/g]) {
      const page = await context.newPage();
      const body = html.replace(feature, "unknown").replaceAll('type="module"', 'type="unknown"');
      await page.route(site.url + path, (route) =>
        route.fulfill({ body, contentType: "text/html" }),
      );
      await page.goto(site.url + path);
      await page.getByText("needs Chrome 111, Firefox 113, Safari 16.4 or later").waitFor();
    }
  });
}

const FAILURES = {
  "no network": (route) => route.abort(),
  "a server's error": (route) => route.fulfill({ status: 503 }),
  "half a file": async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      body: (await response.body()).subarray(0, 999),
      contentType: "application/wasm",
    });
  },
};

for (const [name, fail] of Object.entries(FAILURES)) {
  browserTest(`after ${name}, Retry brings up the game and the site`, async ({ context }) => {
    const page = await context.newPage();
    await page.route("**/*.wasm", fail);
    await page.goto(`${site.url}#seed=7&size=3x4`);
    await page.getByText("game failed to download").waitFor();
    const { y, height } = await page.getByRole("button", { name: "Retry" }).boundingBox();
    assert.ok(y + height < page.viewportSize().height);
    await click(page, "Retry");
    await page.getByText("game failed to download").waitFor();
    await page.unroute("**/*.wasm");
    await click(page, "Retry");
    await page.getByText("Top scores, 3×4").waitFor();
  });
}
