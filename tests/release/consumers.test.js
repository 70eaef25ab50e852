// The packed tarball, installed outside the checkout, as each kind of project would use it.
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { unzipSync } from "fflate";
import { examples, recipe } from "../support/docs.js";
import { expect, test } from "../support/fixtures.js";
import { GAME, button, call, expectGame, library, load, play, played } from "../support/game.js";
import { read, visit } from "../support/game.js";
import { ROOT, readText } from "../support/paths.js";
import { run, scratchFolder, succeed } from "../support/processes.js";

// In order, and so in one worker, which packs and installs once.
test.describe.configure({ mode: "default" });

const NAME = "game-2048-element";
const MODULES = join(ROOT, "node_modules");

let app;
let installed;

const write = (name, text) => writeFileSync(join(app, name), text);
const pageWith = (script, body = GAME) =>
  `<!doctype html><script type="module" src="${script}"></script>${body}`;

test.beforeAll(() => {
  app = scratchFolder();
  installed = join(app, "node_modules", NAME);
  // lib/ is built already, and other tests are reading it.
  succeed("npm", ["run", "release", "--ignore-scripts", "--", app]);
  const tarball = readdirSync(app).find((name) => name.endsWith(".tgz"));
  write("package.json", '{ "type": "module" }');
  succeed("npm", ["install", "--no-audit", `./${tarball}`], { cwd: app });
  write("main.js", `import "${NAME}";`);
  write("lazy.js", `import "${NAME}/lazy";`);
});

/** Gives the bytes that were downloaded only once a text had to be read. */
async function expectPlays(page, server, path) {
  await visit(page, server.url + path);
  const atFirst = server.requests.length;
  await load(page, "2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
  const later = server.requests.slice(atFirst);
  await page.locator(".board-grid").press("ArrowLeft");
  await expectGame(page, { score: 4 });
  expect((await call(page, "hint")).trained).toBe(true);
  await play(page);
  expect(await library(page, "games")).toMatchObject([{ over: true }]);
  return later.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** The engine's wasm is larger than this, and the light entry gets it only to read a text. */
const ENGINE_BYTES = 50_000;

// Each builds an entry into a folder, under the entry's name. Imported late, since they load slowly.
const BUNDLERS = {
  async Vite(entry, outDir, settings = {}) {
    const { build } = await import("vite");
    const rollupOptions = {
      input: join(app, entry),
      output: { entryFileNames: entry },
      ...settings.build?.rollupOptions,
    };
    await build({
      root: app,
      base: "./",
      configFile: false,
      logLevel: "error",
      build: { outDir, rollupOptions },
    });
  },
  async webpack(entry, folder, { isModule = true, ...settings } = {}) {
    const { default: webpack } = await import("webpack");
    const stats = await promisify(webpack)({
      mode: "production",
      context: app,
      entry: `./${entry}`,
      experiments: { outputModule: isModule },
      output: { path: join(app, folder), filename: entry, module: isModule },
      performance: false,
      ...settings,
    });
    expect(stats.hasErrors() || stats.hasWarnings(), stats.toString()).toBe(false);
  },
  esbuild(entry, outdir, settings) {
    const split = { splitting: true, format: "esm" };
    return esbuild.build({
      absWorkingDir: app,
      entryPoints: [entry],
      bundle: true,
      outdir,
      ...split,
      ...settings,
    });
  },
};

test("it has no dependencies or install scripts, and plays in Node", () => {
  expect(readdirSync(join(app, "node_modules")).filter((name) => name[0] !== ".")).toEqual([NAME]);
  const { scripts } = JSON.parse(readFileSync(join(installed, "package.json")));
  expect(Object.keys(scripts).filter((name) => name.includes("install"))).toEqual([]);
  write(
    "node.js",
    `import "${NAME}/lazy"; import "${NAME}/mini";
    import { Game2048Element } from "${NAME}"; import { Coach, Game } from "${NAME}/engine";
    const [game, coach] = [new Game({ seed: 1 }), await Coach.load()];
    while (!game.over) game.move(coach.hint(game.cells, { depth: 1 }).direction);
    console.log([typeof Game2048Element, Game.parse(game.record).score === game.score].join());`,
  );
  expect(succeed("node", ["node.js"], { cwd: app }).trim()).toBe("function,true");
});

test("it has every file that its manifest and its docs point to", () => {
  const pages = readdirSync(installed, { recursive: true }).filter((name) => name.endsWith(".md"));
  const links = pages.flatMap((page) => {
    const found = readFileSync(join(installed, page), "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g);
    return Array.from(found, ([, link]) => join(dirname(page), link));
  });
  expect(links.length).toBeGreaterThan(10);
  const { unpkg, jsdelivr, customElements } = JSON.parse(
    readFileSync(join(installed, "package.json")),
  );
  const paths = [...links, unpkg, jsdelivr, customElements];
  expect(paths.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test("its types know the tag, the events and the directions", () => {
  write(
    "typed.ts",
    `import "${NAME}"; import { Game } from "${NAME}/engine";
    import type { Game2048Element } from "${NAME}/lazy";
    const element: Game2048Element = document.createElement("game-2048");
    export const cells: number[] = [...element.cells, ...new Game({ size: "3x4" }).cells];
    element.addEventListener("game-move", (event) => element.move(event.detail.direction));
    // @ts-expect-error not a direction
    element.move("north");`,
  );
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  succeed("node", [join(MODULES, "typescript/bin/tsc"), ...flags, "typed.ts"], { cwd: app });
});

for (const [entry, file] of [
  ["main.js", "game-2048.js"],
  ["lazy.js", "lazy.js"],
]) {
  test(`${file} on a plain page`, async ({ page, serve }) => {
    write("index.html", pageWith(`node_modules/${NAME}/lib/${file}`));
    const later = await expectPlays(page, await serve(app), "");
    expect(later > ENGINE_BYTES).toBe(entry === "lazy.js");
  });

  for (const [name, bundle] of Object.entries(BUNDLERS)) {
    test(`${file} through ${name}`, async ({ page, serve }) => {
      await bundle(entry, name);
      write("index.html", pageWith(`${name}/${entry}`));
      const later = await expectPlays(page, await serve(app), "");
      expect(later > ENGINE_BYTES).toBe(entry === "lazy.js");
    });
  }

  for (const [name, settings] of Object.entries({
    webpack: { isModule: false },
    esbuild: { splitting: false, format: "iife" },
  })) {
    test(`${file} through ${name}, as a classic script`, async ({ page, serve }) => {
      await BUNDLERS[name](entry, "classic", settings);
      write("index.html", `<!doctype html><script defer src="classic/${entry}"></script>${GAME}`);
      await expectPlays(page, await serve(app), "");
    });
  }
}

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`the docs' setting keeps the weights out of ${name}'s build`, async ({ open, serve }) => {
    const [, setting] = readText("docs/element.md").match(
      new RegExp(`^\\| ${name} +\\| \`(.*)\``, "m"),
    );
    const folder = `no-weights-${name}`;
    const { default: webpack } = await import("webpack");
    await bundle("lazy.js", folder, new Function("webpack", `return { ${setting} }`)(webpack));
    const sample = readText("lib/coach-weights.js").slice(1000, 1200);
    const scripts = readdirSync(join(app, folder), { recursive: true }).filter((file) =>
      /\.m?js$/.test(file),
    );
    expect(
      scripts.filter((file) => readFileSync(join(app, folder, file)).includes(sample)),
    ).toEqual([]);

    const tag = examples("docs/element.md", "html").find((html) =>
      html.includes("best undo redo new-game"),
    );
    write("index.html", pageWith(`${folder}/lazy.js`, tag));
    const page = await open((await serve(app)).url);
    await expect(page.getByRole("button", { name: /Hint|Autoplay/ })).toHaveCount(0);
    await page.locator(".board-grid").press("?");
    await expect(button(page, "Retry")).toBeVisible();
    await play(page);
    expect(await library(page, "games")).toMatchObject([{ over: true }]);
  });
}

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`the recipe for a bundler, through ${name}`, async ({ open, serve }) => {
    write("recipe.js", recipe("A bundler", "js"));
    await bundle("recipe.js", `recipe-${name}`);
    write("index.html", pageWith(`recipe-${name}/recipe.js`, ""));
    const page = await open((await serve(app)).url);
    await play(page, 20);
    await expect(page).toHaveTitle(`${await read(page, "score")} points`);
  });
}

test("the recipe for React renders on a server, and hydrates with no complaint", async ({
  page,
  serve,
}) => {
  const component = recipe("A server-rendered site", "jsx");
  const settings = { jsx: "automatic", nodePaths: [MODULES], logLevel: "error" };
  write(
    "server.jsx",
    `${component} import { renderToString } from "react-dom/server.browser";
    console.log(renderToString(<Game />)); process.exit();`,
  );
  write(
    "client.jsx",
    `${component} import { hydrateRoot } from "react-dom/client";
    game.ready.then(() => hydrateRoot(document.querySelector("div"), <Game />));`,
  );
  for (const side of ["server.jsx", "client.jsx"]) await BUNDLERS.esbuild(side, "ssr", settings);
  const html = succeed("node", ["ssr/server.js"], { cwd: app }).trim();
  write(
    "index.html",
    pageWith("ssr/client.js", `<link rel="icon" href="data:,"><div>${html}</div>`),
  );
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await visit(page, (await serve(app)).url);
  await page.waitForFunction(() => Object.keys(game).some((key) => key.startsWith("__reactProps")));
  await play(page, 3);
  await expectGame(page, { moves: 3, fit: true, input: "tap" });
  expect(complaints).toEqual([]);
});

test("Astro's recipe plays through Vite, which bundles its scripts", async ({ open, serve }) => {
  const html = recipe("A server-rendered site", "astro").replace(
    "<script>",
    '<script type="module">',
  );
  write("astro.html", `<!doctype html>${html}`);
  await BUNDLERS.Vite("astro.html", "astro", { build: { rollupOptions: { output: {} } } });
  const page = await open(`${(await serve(app)).url}astro/astro.html`);
  await play(page, 3);
  await expectGame(page, { moves: 3 });
});

test("a release's zip plays in another site's frame, as on itch.io", async ({
  page,
  host,
  serve,
}) => {
  const server = await serve(scratchFolder());
  for (const [path, body] of Object.entries(unzipSync(readFileSync(join(app, "site.zip")))))
    server.pages.set(`/html/1/${path}`, { body: Buffer.from(body) });
  const frame = `<iframe src="${server.url}html/1/index.html" width="480" height="720"></iframe>`;
  await page.goto(host(frame, { script: null }));
  const site = page.frameLocator("iframe");
  await site.getByRole("button", { name: "Hint" }).click();
  await expect(site.locator(".advice.shown")).toBeVisible();
  for (const name of ["mini.js", "2048.html"]) expect(existsSync(join(app, name))).toBe(true);
});

test("the docs' React example plays in strict mode", async ({ page, serve }) => {
  write(
    "react.jsx",
    `${examples("docs/element.md", "jsx")[0]}
    import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
    createRoot(document.querySelector("div")).render(<StrictMode><Board /></StrictMode>);`,
  );
  await BUNDLERS.esbuild("react.jsx", "react", { jsx: "automatic", nodePaths: [MODULES] });
  write("index.html", pageWith("react/react.js", "<div></div>"));
  await expectPlays(page, await serve(app), "");
  await expect(page.locator("div > p")).toHaveText(`${await read(page, "score")} points`);
});

for (const [framework, language, file, tool, jsx] of [
  ["React", "jsx", "board.tsx", "typescript/bin/tsc", "react-jsx"],
  ["Vue", "vue", "board.vue", "vue-tsc/bin/vue-tsc.js", "preserve"],
]) {
  test(`the docs' ${framework} example passes a strict type check, and a wrong use does not`, () => {
    const folders = {
      react: "@types/react",
      "react/*": "@types/react/*",
      vue: "vue",
      "vue/*": "vue/*",
    };
    const paths = Object.fromEntries(
      Object.entries(folders).map(([name, folder]) => [name, [join(MODULES, folder)]]),
    );
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: "preserve",
      target: "es2022",
      paths,
      jsx,
    };
    const config = {
      compilerOptions,
      vueCompilerOptions: { strictTemplates: true },
      files: [file, `bad-${file}`],
    };
    const [source] = examples("docs/element.md", language);
    write("frameworks.json", JSON.stringify(config));
    write(file, source);
    write(
      `bad-${file}`,
      source.replace('palette="prism"', 'palette="plaid"').replace(".score", ".points"),
    );
    const { stdout } = run(
      "node",
      [join(MODULES, tool), "--project", "frameworks.json", "--pretty", "false"],
      {
        cwd: app,
      },
    );
    expect(stdout.match(/^\S+(?=\(.*error)/gm), stdout).toEqual([`bad-${file}`, `bad-${file}`]);
  });
}

test("the docs' HTML examples each show a board", async ({ page, host }) => {
  for (const html of examples("docs/element.md", "html")) {
    await page.goto(host(html, { script: "lazy.js" }));
    await expect(page.locator(".grid-cell").first()).toBeVisible();
  }
});

test("the docs' contest check takes an honest game and no other", async () => {
  write("contest.js", examples("docs/contests.md", "js")[0]);
  const { contestScore } = await import(pathToFileURL(join(app, "contest.js")));
  const honest = played({ seed: 7 });
  expect(contestScore(honest.record, 7)).toBe(honest.score);
  for (const options of [{ seed: 8 }, { seed: 7, size: 5 }, { seed: 7, cells: honest.cells }])
    expect(() => contestScore(played(options, 50).record, 7)).toThrow("contest");
});
