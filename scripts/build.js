import { buildAll, setUp } from "./lib/release.js";

setUp();
await buildAll();
