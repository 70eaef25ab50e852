import assert from "node:assert/strict";
import { difference, linear, transform } from "../support/colour.js";
import { WIN_AND_LOSE, browserTest, load, read, setAttributes } from "../support/site.js";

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
