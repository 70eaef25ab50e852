// The system's share sheet.
import { currentWords } from "../state/language.js";
import { showMessage } from "../ui/feedback.js";
import type { WordName } from "../words.js";

export const canSend = (): boolean => "share" in navigator;

export function canSendPictures(): boolean {
  const files = [new File([], "2048.png", { type: "image/png" })];
  return canSend() && navigator.canShare?.({ files }) === true;
}

export async function send(data: ShareData, failure: WordName): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    // Closing the sheet rejects too, and is no fault.
    if ((error as Error).name !== "AbortError") showMessage(currentWords().text(failure));
  }
}
