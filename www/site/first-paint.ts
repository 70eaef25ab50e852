// The one script that the first paint waits for, so that no theme or layout shows before the saved
// one. It is no module, and can import nothing.
try {
  const { dataset } = document.documentElement;
  dataset.theme = localStorage.getItem("game-2048:setting:theme") ?? "";
  dataset.palette = localStorage.getItem("game-2048:setting:palette") ?? "";
  const language = localStorage.getItem("game-2048:setting:locale") ?? navigator.language;
  if (/^ar\b/.test(language)) document.dir = "rtl";
  // Written by note-layout.ts.
  if (localStorage.getItem("game-2048-site:other-layout") !== null) dataset.otherLayout = "";
  // A saved game or a link's needs the board, whose download need not wait for main.ts.
  const href = document.currentScript?.dataset.board;
  const hasSaves = Object.keys(localStorage).some((key) => key.startsWith("game-2048:"));
  if (href && (hasSaves || location.hash)) {
    const preload = { rel: "preload", as: "fetch", crossOrigin: "", href };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
} catch {
  // Blocked storage has nothing saved.
}

// A page on disk may load no module.
if (location.protocol === "file:")
  onload = () => document.body.replaceChildren(document.querySelector("template")!.content);
