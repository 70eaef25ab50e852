import { withPanels } from "../load-panels.js";
import { attempt } from "../ui/feedback.js";

export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    attempt(() => withPanels((panels) => panels.openFile(file)));
  });
}
