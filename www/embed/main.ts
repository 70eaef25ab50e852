// The bare game for an iframe. Its query string holds the element's attributes, and its events go
// to the page around it.
import { ATTRIBUTES, ATTRIBUTE_NAMES } from "../element/attributes.js";

const query = new URLSearchParams(location.search);
const game = document.createElement("game-2048");
game.setAttribute("input", "page");
game.toggleAttribute("fit", true);
// Only the element's own names: any other could be an event handler.
for (const name of ATTRIBUTE_NAMES) {
  const value = query.getAll(name).at(-1);
  if (value === undefined) continue;
  if (ATTRIBUTES[name].values !== "switch") game.setAttribute(name, value);
  else game.toggleAttribute(name, !["false", "0"].includes(value));
}
for (const name of ["start", "move", "win", "over", "warning", "change", "error"] as const) {
  game.addEventListener(`game-${name}`, ({ type, detail }) => {
    if (parent !== window) parent.postMessage({ source: "game-2048", type, detail }, "*");
  });
}
document.querySelector("main")?.append(game);
