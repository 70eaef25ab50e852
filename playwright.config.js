import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { CHROMIUM, CHROMIUM_FLAGS } from "./tests/support/browsers.js";

const DISABLED_FEATURES = [
  // Each window would load two hidden pages for its address bar, which doubles a test's cost.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Chromium reads only the last such list, so this one repeats what matters of Playwright's.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export default defineConfig({
  testDir: "tests",
  outputDir: "target/playwright",
  projects: [
    { name: "chromium", testMatch: /tests[\\/](browser|screens)[\\/][^\\/]+\.test\.js$/ },
    { name: "release", testMatch: /tests[\\/]release[\\/][^\\/]+\.test\.js$/ },
  ],
  fullyParallel: true,
  // One more than there are cores, since a test spends some of its time waiting.
  workers: availableParallelism() + 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // Babel would spend seconds on the built package.
  build: { external: ["lib/**"] },
  use: {
    actionTimeout: 30_000,
    serviceWorkers: "block",
    timezoneId: "UTC",
    launchOptions: {
      executablePath: CHROMIUM,
      args: [...CHROMIUM_FLAGS, `--disable-features=${DISABLED_FEATURES.join()}`],
    },
  },
});
