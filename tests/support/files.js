// Files going into and out of the site, through its buttons.
import { readFileSync } from "node:fs";
import { click } from "./site.js";

export async function chooseFile(page, button, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, button)]);
  await chooser.setFiles({
    name: "game.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
}

export async function savedFile(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return readFileSync(await download.path());
}
