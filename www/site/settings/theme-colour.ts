/** Keeps the browser's bar, and the installed app's, in the page's colour. */
export function followThemeColour(): void {
  const meta = document.head.appendChild(document.createElement("meta"));
  meta.name = "theme-color";
  const update = (): void => void (meta.content = getComputedStyle(document.body).backgroundColor);
  new MutationObserver(update).observe(document.documentElement, {
    attributeFilter: ["data-theme", "data-palette"],
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update);
  update();
}
