import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { showMessage } from "../ui/feedback.js";
import { canSendPictures, send } from "./send.js";

export interface Picture {
  file: File;
  /** The file's object URL. */
  url: string;
}

interface PictureActionsProps {
  /** Begun as the panel opens: the share sheet and the clipboard serve only a recent tap. */
  picture: Promise<Picture>;
  /** What is sent along with it. */
  message: ShareData;
}

/** Send, copy and save, as far as the browser can. The first of them is the main action. */
export function PictureActions({ picture, message }: PictureActionsProps): VNode {
  const words = useWords();

  async function sendPicture(): Promise<void> {
    await send({ ...message, files: [(await picture).file] }, "sendPictureFailed");
  }

  async function copyPicture(): Promise<void> {
    try {
      const item = new ClipboardItem({ "image/png": picture.then(({ file }) => file) });
      await navigator.clipboard.write([item]);
      showMessage(words.text("pictureCopied"));
    } catch {
      showMessage(words.text("copyPictureFailed"));
    }
  }

  async function savePicture(): Promise<void> {
    const { file, url } = await picture;
    Object.assign(document.createElement("a"), { href: url, download: file.name }).click();
  }

  const actions = [
    { name: "send", action: sendPicture, works: canSendPictures() },
    { name: "copyPicture", action: copyPicture, works: "ClipboardItem" in window },
    { name: "savePicture", action: savePicture, works: true },
  ] as const;
  return (
    <div class="actions main-first">
      {actions
        .filter(({ works }) => works)
        .map(({ name, action }, at) => (
          <Button class={at === 0 ? "primary" : undefined} action={action}>
            {words.text(name)}
          </Button>
        ))}
    </div>
  );
}
