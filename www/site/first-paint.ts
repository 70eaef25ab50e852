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
} catch {
  // Blocked storage has nothing saved.
}

// A page on disk may load no module.
if (location.protocol === "file:")
  onload = () => document.body.replaceChildren(document.querySelector("template")!.content);
