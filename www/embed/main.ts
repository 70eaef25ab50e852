// The bare game for an iframe. Its query string holds the element's attributes.
import { SWITCHES, VALUED } from "../element/attributes.js";

const query = new URLSearchParams(location.search);
const game = document.createElement("game-2048");
game.setAttribute("input", "page");
game.toggleAttribute("fit", true);
for (const [name, value] of query) {
  // Only these names: any other could be an event handler.
  if (VALUED.includes(name)) game.setAttribute(name, value);
  else if (SWITCHES.includes(name)) game.toggleAttribute(name, !["false", "0"].includes(value));
}
document.querySelector("main")?.append(game);
