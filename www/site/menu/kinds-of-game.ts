// The items that both the menu and the column beside the board offer.
import { openSprint } from "../play/sprint.js";
import type { Item, Look } from "./menu-items.js";

// The column has to download what these two open.
export const DAILY: Look = { name: "dailyGame", icon: "calendar", kind: "daily" };
export const PAST_DAYS: Look = { name: "pastDays", icon: "history" };

export const SPRINT: Item = {
  name: "sprintButton",
  icon: "stopwatch",
  kind: "sprint",
  game: openSprint,
};
