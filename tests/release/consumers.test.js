// The packed tarball, installed outside the checkout, as each kind of project would use it.
import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { ROOT, spawn } from "../../scripts/lib/shell.js";
import { scratchFolder, succeed } from "../support/processes.js";
import { serve } from "../support/server.js";
import { browserTest, library, load, play, read } from "../support/site.js";

const NAME = "game-2048-element";
const LONG = { timeout: 900_000 };

function project(source, options) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  succeed("npm", ["install", "--no-audit", source], { cwd: folder, ...options });
  return folder;
}

// lib/ is already built, and other test files are reading it.
const packed = scratchFolder();
const unpackedJson = readFileSync(join(ROOT, "package.json"), "utf8");
succeed("npm", ["pack", "--pack-destination", packed], {
  env: { ...process.env, GAME_2048_BUILT: "1" },
});
const app = project(join(packed, readdirSync(packed)[0]));
const write = (name, text) => writeFileSync(join(app, name), text);
const pageWith = (script, body = "<game-2048></game-2048>") =>
  `<!doctype html><script type="module" src="${script}"></script>${body}`;
write("main.js", `import "${NAME}";`);
write("lazy.js", `import "${NAME}/lazy";`);

const ENGINE = readFileSync(join(ROOT, "target/web/engine_bg.wasm"));
const holdsEngine = (script) =>
  ["base64", "hex"].some((encoding) => script.includes(ENGINE.toString(encoding)));

/** `isLight` also checks that the engine's wasm comes only once it is needed. */
async function assertPlays({ open, t }, path, isLight = false) {
  const server = await serve(app);
  t.after(() => server.close());
  const page = await open(server.url + path);
  const hasEngine = () =>
    server.requests.some(({ path }) => holdsEngine(readFileSync(join(app, path), "utf8")));
  if (isLight) assert.equal(hasEngine(), false);
  await load(page, "2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
  await page.locator(".board-grid").click();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await read(page, "score"), 4);
  assert.ok((await page.evaluate(() => game.hint())).trained);
  await play(page, Infinity);
  assert.deepEqual(
    (await library(page, "games")).map(({ over }) => over),
    [true],
  );
  assert.ok(hasEngine());
  return page;
}

async function runWebpack(config) {
  const stats = await new Promise((resolve, reject) =>
    webpack(config, (error, stats) => (error ? reject(error) : resolve(stats))),
  );
  assert.equal(stats.hasErrors() || stats.hasWarnings(), false, stats.toString());
}

test("it has no dependencies, plays in Node, and is harmless to import there", () => {
  assert.deepEqual(
    readdirSync(join(app, "node_modules")).filter((name) => name[0] !== "."),
    [NAME],
  );
  write(
    "node.js",
    `import "${NAME}/lazy";
    import { Game2048Element } from "${NAME}"; import { Coach, Game } from "${NAME}/engine";
    const [game, coach] = [new Game({ seed: 1 }), await Coach.load()];
    while (!game.over) game.move(coach.hint(game.cells, { depth: 1 }).direction);
    console.log(typeof Game2048Element, game.over, Game.parse(game.record).score === game.score);`,
  );
  assert.equal(
    succeed("node", ["node.js"], { cwd: app, env: { NO_COLOR: "1" } }).trim(),
    "function true true",
  );
});

test("the tarball installs with no warning, and packing leaves package.json as it was", () => {
  assert.equal(readFileSync(join(ROOT, "package.json"), "utf8"), unpackedJson);
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package.json"), "{}");
  const tarball = join(packed, readdirSync(packed)[0]);
  const { status, stderr } = spawn("npm", ["install", "--no-audit", tarball], {
    cwd,
    encoding: "utf8",
  });
  assert.equal(status, 0);
  assert.doesNotMatch(stderr, /script/i);
  // Older versions of npm never warn, so look for the cause too.
  const installed = join(cwd, "node_modules", NAME);
  const { scripts, customElements } = JSON.parse(readFileSync(join(installed, "package.json")));
  assert.deepEqual(
    Object.keys(scripts).filter((name) => /install|prepare/.test(name)),
    [],
  );
  assert.ok(existsSync(join(installed, customElements)));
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
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  succeed(
    "node",
    [tsc, "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "typed.ts"],
    { cwd: app },
  );
});

for (const [entry, file] of [
  ["main", "game-2048.js"],
  ["lazy", "lazy.js"],
]) {
  const isLight = entry === "lazy";

  browserTest(`${file} on a plain page`, (context) => {
    write("plain.html", pageWith(`node_modules/${NAME}/lib/${file}`));
    return assertPlays(context, "plain.html", isLight);
  });

  browserTest(`${file} through Vite`, async (context) => {
    write("index.html", pageWith(`./${entry}.js`));
    await vite.build({
      root: app,
      base: "./",
      configFile: false,
      logLevel: "error",
      build: { outDir: "vite" },
    });
    await assertPlays(context, "vite/", isLight);
  });

  // webpack finds its chunks only if the tag is of the kind that it built for.
  for (const [kind, tag] of [
    ["script", "defer"],
    ["module", 'type="module"'],
  ]) {
    browserTest(`${file} through webpack, as a ${kind}`, async (context) => {
      const config = {
        mode: "production",
        context: app,
        entry: `./${entry}.js`,
        experiments: { outputModule: kind === "module" },
        output: { path: join(app, kind), filename: "main.js", module: kind === "module" },
        performance: false,
      };
      await runWebpack(config);
      write(
        "webpack.html",
        `<!doctype html><script ${tag} src="${kind}/main.js"></script><game-2048></game-2048>`,
      );
      await assertPlays(context, "webpack.html", isLight);
    });
  }

  // Without `splitting`, esbuild puts everything in one file.
  for (const splitting of isLight ? [false, true] : [false]) {
    browserTest(`${file} through esbuild${splitting ? ", split" : ""}`, async (context) => {
      await esbuild.build({
        absWorkingDir: app,
        entryPoints: [`${entry}.js`],
        bundle: true,
        outdir: "esbuild",
        ...(splitting && { splitting, format: "esm" }),
      });
      write("esbuild.html", pageWith(`esbuild/${entry}.js`));
      await assertPlays(context, "esbuild.html", splitting);
    });
  }
}

/** The docs' code blocks in one language. */
function examples(language) {
  const text = readFileSync(join(ROOT, "docs", "embedding.md"), "utf8");
  const blocks = [...text.matchAll(new RegExp("```" + language + "\\n(.*?)```", "gs"))].map(
    (match) => match[1],
  );
  assert.ok(blocks.length > 0);
  return blocks;
}

/** Each builds lazy.js into `folder`, with more settings. */
const BUNDLERS = {
  Vite: (folder, { build }) =>
    vite.build({
      root: app,
      base: "./",
      configFile: false,
      logLevel: "error",
      build: {
        outDir: folder,
        rollupOptions: {
          input: join(app, "lazy.js"),
          output: { entryFileNames: "lazy.js" },
          ...build.rollupOptions,
        },
      },
    }),
  webpack: (folder, settings) =>
    runWebpack({
      mode: "production",
      context: app,
      entry: "./lazy.js",
      experiments: { outputModule: true },
      output: { path: join(app, folder), filename: "lazy.js", module: true },
      optimization: { minimize: false },
      performance: false,
      ...settings,
    }),
  esbuild: (folder, settings) =>
    esbuild.build({
      absWorkingDir: app,
      entryPoints: ["lazy.js"],
      bundle: true,
      splitting: true,
      format: "esm",
      outdir: folder,
      ...settings,
    }),
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  browserTest(`the docs' setting keeps the weights out of ${name}'s build`, async ({ open, t }) => {
    const docs = readFileSync(join(ROOT, "docs", "embedding.md"), "utf8");
    const [, setting] = docs.match(new RegExp(`^\\| ${name} +\\| \`(.*)\``, "m"));
    const folder = `no-weights-${name}`;
    await bundle(folder, new Function("webpack", `return { ${setting} }`)(webpack));
    const sample = readFileSync(join(ROOT, "lib", "coach-weights.js"), "utf8").slice(1000, 1200);
    const holdsWeights = (file) => readFileSync(join(app, folder, file), "utf8").includes(sample);
    const files = readdirSync(join(app, folder), { recursive: true });
    assert.deepEqual(files.filter((file) => /\.m?js$/.test(file)).filter(holdsWeights), []);

    const tag = examples("html").find((html) => html.includes("best undo redo new-game"));
    write(`${folder}/index.html`, pageWith("lazy.js", tag));
    const server = await serve(app);
    t.after(() => server.close());
    const page = await open(`${server.url}${folder}/`);
    assert.equal(await page.getByRole("button", { name: /Hint|Autoplay/ }).count(), 0);
    await page.locator(".board-grid").press("?");
    await page.getByRole("button", { name: "Retry" }).waitFor();
    await assert.rejects(page.evaluate(() => game.hint()));
    await play(page, Infinity);
    assert.equal((await library(page, "games"))[0].over, true);
  });
}

browserTest("the docs' React example, in strict mode", async (context) => {
  write(
    "react.jsx",
    `${examples("jsx")[0]}
    import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
    createRoot(document.querySelector("div")).render(<StrictMode><Board /></StrictMode>);`,
  );
  const nodePaths = [join(ROOT, "node_modules")];
  await esbuild.build({
    absWorkingDir: app,
    entryPoints: ["react.jsx"],
    bundle: true,
    jsx: "automatic",
    splitting: true,
    format: "esm",
    outdir: "react",
    nodePaths,
  });
  write("react.html", pageWith("react/react.js", "<div></div>"));
  const page = await assertPlays(context, "react.html", true);
  await page.getByText(`${await read(page, "score")} points`, { exact: true }).waitFor();
});

test("the docs' React and Vue examples pass strict type checks, and a wrong use does not", () => {
  const typed = join(app, "typed");
  mkdirSync(typed);
  const paths = Object.fromEntries(
    [
      ["react", "@types/react"],
      ["react/*", "@types/react/*"],
      ["vue", "vue"],
      ["vue/*", "vue/*"],
    ].map(([name, folder]) => [name, [join(ROOT, "node_modules", folder)]]),
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "preserve",
    target: "es2022",
    paths,
  };
  for (const [file, source, wrong, tool, jsx] of [
    ["board.tsx", examples("jsx")[0], 'palette="prism"', "typescript/bin/tsc", "react-jsx"],
    ["board.vue", examples("vue")[0], 'palette="prism"', "vue-tsc/bin/vue-tsc.js", "preserve"],
  ]) {
    assert.ok(source.includes(`import "${NAME}/lazy"`));
    const config = {
      compilerOptions: { ...compilerOptions, jsx },
      vueCompilerOptions: { strictTemplates: true },
      files: [file, `bad-${file}`],
    };
    write("typed/tsconfig.json", JSON.stringify(config));
    write(`typed/${file}`, source);
    write(
      `typed/bad-${file}`,
      source.replace(wrong, 'palette="plaid"').replace(".score", ".points"),
    );
    const { stdout } = spawn("node", [join(ROOT, "node_modules", tool)], {
      cwd: typed,
      encoding: "utf8",
    });
    const errors = stdout.match(/^\S.*error.*/gm) ?? [];
    assert.deepEqual(
      errors.map((line) => line.split("(")[0]),
      [`bad-${file}`, `bad-${file}`],
      stdout,
    );
  }
});

browserTest("Vue's false turns a switch off", async ({ open, t }) => {
  write(
    "vue.js",
    `import "${NAME}"; import { createApp, h } from "vue";
    createApp(() => h("game-2048", { autoplay: false, strict: true, size: 5 })).mount("div");`,
  );
  const nodePaths = [join(ROOT, "node_modules")];
  await esbuild.build({
    absWorkingDir: app,
    entryPoints: ["vue.js"],
    bundle: true,
    outdir: "vue",
    nodePaths,
  });
  write("vue.html", pageWith("vue/vue.js", "<div></div>"));
  const server = await serve(app);
  t.after(() => server.close());
  const page = await open(`${server.url}vue.html`);
  assert.deepEqual(await page.evaluate(() => [game.autoplay, game.strict, game.rows]), [
    false,
    true,
    5,
  ]);
});

test("every link in the tarball's docs leads to a file that it has", () => {
  const installed = join(app, "node_modules", NAME);
  const pages = readdirSync(installed, { recursive: true }).filter((name) => name.endsWith(".md"));
  const links = pages.flatMap((page) =>
    [...readFileSync(join(installed, page), "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)].map(
      ([, link]) => join(dirname(page), link),
    ),
  );
  assert.ok(links.length > 10);
  assert.deepEqual(
    links.filter((link) => !existsSync(join(installed, link))),
    [],
  );
  const { unpkg, jsdelivr } = JSON.parse(readFileSync(join(installed, "package.json")));
  for (const file of [unpkg, jsdelivr]) assert.ok(existsSync(join(installed, file)));
});

browserTest("the docs' HTML examples each show a board", async ({ context, t }) => {
  const server = await serve(app);
  t.after(() => server.close());
  symlinkSync(join(ROOT, "dist"), join(app, "2048"), "junction");
  for (const html of examples("html")) {
    const script = /game-2048\.js|lazy\.js|iframe/.test(html)
      ? ""
      : examples("html")[0].split("\n")[0];
    server.pages.set("/example.html", {
      body: `<!doctype html>${script}${html}`.replaceAll("https://example.org/", server.url),
    });
    const page = await context.newPage();
    await page.goto(`${server.url}example.html`);
    await (html.includes("iframe") ? page.frameLocator("iframe") : page)
      .locator(".grid-cell")
      .first()
      .waitFor();
    await page.close();
  }
});

test("the docs' contest check takes an honest game and no other", async () => {
  write("contest.js", examples("js")[0]);
  const { contestScore } = await import(pathToFileURL(join(app, "contest.js")));
  const { circled } = await import("../../benches/games.js");
  const honest = circled({ seed: 7 }, Infinity);
  assert.equal(contestScore(honest.record, 7), honest.score);
  for (const options of [{ seed: 8 }, { seed: 7, size: 5 }, { seed: 7, cells: honest.cells }]) {
    assert.throws(() => contestScore(circled(options, 50).record, 7), /contest/);
  }
});

test("an install from git builds the same package", LONG, (t) => {
  if (!existsSync(join(ROOT, ".git"))) return t.skip("this is not a git checkout");
  // Kept between runs, but apart from the checkout's own, where other tests are building.
  const env = { ...process.env, CARGO_TARGET_DIR: join(ROOT, "target", "git-install") };
  const fromGit = project(`git+${pathToFileURL(ROOT)}`, { env });
  const files = (folder) =>
    readdirSync(join(folder, "node_modules", NAME), { recursive: true })
      // A chunk's hash may depend on the folder that it was built in.
      .map((name) => name.replace(/-[\w-]{8}\.js$/, (end) => (name.includes("lazy") ? ".js" : end)))
      .sort();
  assert.deepEqual(files(fromGit), files(app));
  const script = `import { Game } from "${NAME}/engine"; console.log(new Game({ seed: 1 }).record)`;
  const [first, second] = [fromGit, app].map((cwd) =>
    succeed("node", ["--input-type=module", "-e", script], { cwd }),
  );
  assert.equal(first, second);
});

test("the packaged crate builds natively, without the web crates", LONG, () => {
  succeed("cargo", ["package", "--allow-dirty", "--locked"]);
  const [crate] = readdirSync(join(ROOT, "target", "package")).filter((name) =>
    /^game2048-[\d.]+$/.test(name),
  );
  const program = scratchFolder();
  mkdirSync(join(program, "src"));
  const path = JSON.stringify(join(ROOT, "target", "package", crate));
  writeFileSync(
    join(program, "Cargo.toml"),
    `[package]\nname = "user"\nedition = "2024"\n[dependencies]\ngame2048 = { path = ${path}, features = ["coach"] }`,
  );
  for (const example of examples("rust")) {
    writeFileSync(join(program, "src", "main.rs"), example);
    assert.match(succeed("cargo", ["run"], { cwd: program }), /\d+ points/);
  }
  assert.doesNotMatch(succeed("cargo", ["tree"], { cwd: program }), /wasm-bindgen|web-sys|js-sys/);
});
