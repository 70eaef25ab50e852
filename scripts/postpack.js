import { restorePrepareScript } from "./lib/packed-json.js";

restorePrepareScript();
