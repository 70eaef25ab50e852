// The English and the styles that only panels use. Each script that has panels imports this.
import { PANELS } from "../locales/en/panels.js";
import { addStyles } from "./add-styles.js";
import css from "./panels.scss?inline";
import { addEnglish } from "./words.js";

addEnglish(PANELS);
addStyles(css);
