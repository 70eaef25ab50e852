import { buildAll, buildPackage, setUp } from "./lib/release.js";

setUp();
await (process.argv.includes("--package") ? buildPackage() : buildAll());
