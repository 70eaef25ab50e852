// The items that both the menu and the column beside the board offer.
import { withPanels } from "../load-screens.js";
import { openSprint } from "../play/sprint.js";
import type { Item } from "./menu-items.js";

export const DAILY: Item = {
  name: "dailyGame",
  icon: "calendar",
  kind: "daily",
  game: () => withPanels((panels) => panels.openDaily()),
};

export const SPRINT: Item = {
  name: "sprintButton",
  icon: "stopwatch",
  kind: "sprint",
  game: openSprint,
};

export const PAST_DAYS: Item = {
  name: "pastDays",
  icon: "history",
  game: () => withPanels((panels) => panels.openPastDays()),
};
