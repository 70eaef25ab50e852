import assert from "node:assert/strict";
import axe from "axe-core";
import { backupOf } from "../support/backups.js";
import { difference, linear, transform } from "../support/colour.js";
import {
  WIN_AND_LOSE,
  browserTest,
  click,
  library,
  load,
  play,
  prefill,
  read,
  setAttributes,
  settled,
} from "../support/site.js";

const IN_ROW = ["Replay", "Share"];
const IN_MENU = [
  "Your games",
  "Ranking",
  "How to play",
  "Review this game",
  "Your mistakes",
  "Set up a position",
  "Settings",
  "Your data",
];
const PANELS = [...IN_ROW, ...IN_MENU];
const SEVENTEEN =
  "2 4 8 16 32 / 64 128 256 512 1024 / 2048 4096 8192 16384 32768 / 65536 131072 0 0 0";

async function assertAxeFindsNothing(page, where) {
  await settled(page);
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map((each) => each.finished)),
  );
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
    [],
    where,
  );
}

for (const palette of ["classic", "prism"]) {
  for (const theme of ["light", "dark"]) {
    browserTest(`axe finds nothing in ${theme} ${palette}`, async ({ open, context }) => {
      const settings = { palette, theme, timer: "", "direction-buttons": "" };
      await prefill(
        context,
        Object.fromEntries(
          Object.entries(settings).map(([name, value]) => [`game-2048:setting:${name}`, value]),
        ),
      );
      const page = await open();
      await page.evaluate(axe.source);
      await library(page, "import", backupOf(7));
      await play(page, 5);
      await click(page, "New game");
      await page.locator("#ranking li").first().waitFor();
      await assertAxeFindsNothing(page, "the columns");
      await load(page, SEVENTEEN);
      await assertAxeFindsNothing(page, "every tile");
      for (const panel of PANELS) {
        await click(page, panel);
        await page.locator("dialog").waitFor();
        await assertAxeFindsNothing(page, panel);
        await page.keyboard.press("Escape");
      }
      for (const [overlay, position] of [
        ["win", "1024 1024 0 0/0 0 0 0/0 0 0 0"],
        ["game over", WIN_AND_LOSE],
      ]) {
        await load(page, position);
        await page.keyboard.press("ArrowLeft");
        await assertAxeFindsNothing(page, overlay);
      }
      await page.locator("#review").click();
      await page.getByText("Costliest moves").waitFor();
      await assertAxeFindsNothing(page, "a review");
      await page.keyboard.press("Escape");
      await load(page, SEVENTEEN);
      await page.evaluate(() => game.hint());
      await assertAxeFindsNothing(page, "a hint");
      await click(page, "Hints for another game");
      await click(page, "Right");
      await assertAxeFindsNothing(page, "following");
      await page.keyboard.press("Escape");
      await page.setViewportSize({ width: 390, height: 700 });
      await assertAxeFindsNothing(page, "a phone");
      await click(page, "Menu");
      await assertAxeFindsNothing(page, "the menu");
    });
  }
}

browserTest(
  "the board is a labelled grid that can be read without a move, and moves are spoken",
  async ({ open }) => {
    const page = await open();
    await load(page, WIN_AND_LOSE);
    const grid = page.getByRole("grid", { name: "2048 board, 4 by 4" });
    assert.deepEqual(
      [await grid.getByRole("row").count(), await grid.getByRole("gridcell").count()],
      [4, 16],
    );
    const said = async (key) => {
      await page.keyboard.press(key);
      return (await page.locator("main").getByRole("status").textContent()).trim();
    };
    assert.equal(await said("2"), "Row 2: 8, 16, 32, 64,");
    assert.equal(await said("Shift+ArrowRight"), "Row 2, column 2: 16,");
    assert.equal(await said("ArrowUp"), "Nothing moved.");
    assert.equal(await read(page, "moves"), 0);
    assert.match(
      await said("ArrowLeft"),
      /^Made 2048\. New [24], row 1, column 4\. You win!.* Game over, with 2048 points\.$/,
    );
  },
);

browserTest(
  "the keyboard alone reaches every panel, and a new game after the end",
  async ({ open }) => {
    const page = await open();
    await load(page, WIN_AND_LOSE);
    await page.keyboard.press("ArrowLeft");
    const focused = () =>
      page.evaluate(() => {
        const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
        return element.ariaLabel ?? element.textContent.trim();
      });
    async function press(name) {
      for (let tabs = 0; tabs < 40 && (await focused()) !== name; tabs++)
        await page.keyboard.press("Tab");
      assert.equal(await focused(), name);
      await page.keyboard.press("Enter");
    }
    await press("Play again");
    for (const name of PANELS) {
      if (IN_MENU.includes(name)) {
        await press("Menu");
        await page.locator("dialog.menu").waitFor();
      }
      await press(name);
      await page.locator("dialog:not(.menu) :focus").waitFor();
      await page.keyboard.press("Escape");
      assert.equal(await focused(), IN_MENU.includes(name) ? "Menu" : name);
    }
    assert.equal(await read(page, "over"), false);
  },
);

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
// prettier-ignore
const EYES = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

browserTest("prism's colours stay apart under each colour blindness", async ({ open }) => {
  const page = await open();
  await load(page, SEVENTEEN);
  for (const theme of ["light", "dark"]) {
    await setAttributes(page, { palette: "prism", theme });
    const fills = await page
      .locator('.square:first-child, .grid-cell[class*="tile-"]')
      .evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
    assert.equal(fills.length, 18);
    for (const [eye, matrix] of Object.entries(EYES)) {
      const seen = fills.map((fill) => transform(matrix, linear(fill)));
      const closest = Math.min(
        ...seen.flatMap((colour, at) =>
          seen.slice(0, at).map((other) => difference(colour, other)),
        ),
      );
      assert.ok(closest > 0.07, `${eye}, ${theme}: ${closest}`);
    }
  }
});

browserTest("forced colours show prism's numbers", { forcedColors: "active" }, async ({ open }) => {
  const page = await open();
  await setAttributes(page, { palette: "prism" });
  const { fontSize, outlineStyle } = await page
    .locator('.grid-cell[class*="tile-"]')
    .first()
    .evaluate((cell) => {
      const { fontSize, outlineStyle } = getComputedStyle(cell);
      return { fontSize, outlineStyle };
    });
  assert.ok(parseFloat(fontSize) > 20 && outlineStyle === "solid");
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 1280, height: 720 },
]) {
  browserTest(
    `200% text spills nothing at ${viewport.width} px`,
    { viewport },
    async ({ open }) => {
      const page = await open();
      await play(page, 30);
      await page.addStyleTag({ content: "html { font-size: 200% }" });
      const spills = () =>
        page
          .locator("html, dialog, .panel-body, .details, aside, .toolbar, .header")
          .evaluateAll((all) =>
            all
              .filter((each) => each.scrollWidth > each.clientWidth + 6)
              .map((each) => each.className || each.tagName),
          );
      assert.deepEqual(await spills(), []);
      for (const panel of ["Menu", ...PANELS]) {
        if (IN_ROW.includes(panel)) await click(page, "Your games");
        await click(page, panel);
        await page.getByRole("dialog", { name: panel.replace(" this game", "") }).waitFor();
        assert.deepEqual(await spills(), [], panel);
        await click(page, "Close");
        if (IN_ROW.includes(panel)) await click(page, "Close");
      }
    },
  );
}
