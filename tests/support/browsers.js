// Finds the browsers that are installed. None is ever downloaded.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { which } from "../../scripts/lib/shell.js";

/**
 * @param {string} setting
 * @param {string[]} names
 * @param {string[]} [places] Where macOS and Windows keep it, off PATH.
 */
function find(setting, names, places = []) {
  return process.env[setting] ?? names.map(which).find(Boolean) ?? places.find(existsSync);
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
/** Chromium's engine without its windows and toolbars: a page costs half the processor time. */
const SHELL = process.env.CHROMIUM_PATH ?? which("chromium-headless-shell") ?? CHROMIUM;

export const FIREFOX = find(
  "FIREFOX_PATH",
  ["firefox-esr", "firefox"],
  [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    join(programs, "Mozilla Firefox/firefox.exe"),
  ],
);
export const WEBKIT_DRIVER = which("xvfb-run") && find("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"]);

/**
 * A test's `skip` option. In CI nothing is skipped, so a missing browser fails there.
 * @param {string | undefined} path
 * @param {string} advice
 */
export function skipWithout(path, advice) {
  return !path && !process.env.CI && advice;
}

export const NO_CHROMIUM = skipWithout(
  CHROMIUM,
  "Chromium is missing: install it, or set CHROMIUM_PATH",
);

export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
];

/** @param {import("playwright-core").LaunchOptions} [options] */
export function launchChromium(options) {
  return chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS, ...options });
}

export const launchShell = () => launchChromium({ executablePath: SHELL });
