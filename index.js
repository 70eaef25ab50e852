// Starts the plain game from what `wasm-pack build` left in pkg/.

/** The default target leaves it to a bundler to join the wasm to its glue, so that is done here. */
async function loadForBundler() {
  const glue = await import("./pkg/game2048_bg.js");
  const wasm = await (await fetch("pkg/game2048_bg.wasm")).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(wasm, { "./game2048_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return glue;
}

/** After `wasm-pack build --target web`, this is all that a page needs. */
async function loadForWeb() {
  const pkg = await import("./pkg/game2048.js");
  await pkg.default();
  return pkg;
}

const note = document.querySelector("#unbuilt");
const main = document.querySelector("main");

note.hidden = true;
try {
  const { files } = await (await fetch("pkg/package.json")).json();
  const { mount } = await (files.includes("game2048_bg.js") ? loadForBundler() : loadForWeb());
  const board = mount(main);
  main.querySelector("button").onclick = () => board.newGame();
  main.hidden = false;
} finally {
  note.hidden = !main.hidden;
}
