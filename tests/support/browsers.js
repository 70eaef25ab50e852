// Finds the browsers that are installed. None is ever downloaded.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import which from "which";

/** @param {string} name */
const onPath = (name) => which.sync(name, { nothrow: true });

/**
 * @param {string} setting
 * @param {string[]} names
 * @param {string[]} [places] Where macOS and Windows keep it, off PATH.
 */
function find(setting, names, places = []) {
  return process.env[setting] ?? names.map(onPath).find(Boolean) ?? places.find(existsSync);
}

const programs = process.env.PROGRAMFILES ?? "";

export const CHROMIUM = find(
  "CHROMIUM_PATH",
  ["chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge"],
  [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    join(programs, "Google/Chrome/Application/chrome.exe"),
    join(`${programs} (x86)`, "Microsoft/Edge/Application/msedge.exe"),
  ],
);

export const FIREFOX = find(
  "FIREFOX_PATH",
  ["firefox-esr", "firefox"],
  [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    join(programs, "Mozilla Firefox/firefox.exe"),
  ],
);
export const WEBKIT_DRIVER = onPath("xvfb-run") && find("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"]);

export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
];

/**
 * For the benchmarks, and for a test that needs flags. The usual one is set up in playwright.config.js.
 * @param {string[]} flags
 */
export const launchChromium = (...flags) =>
  chromium.launch({ executablePath: CHROMIUM, args: [...CHROMIUM_FLAGS, ...flags] });
