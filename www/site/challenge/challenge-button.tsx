import type { VNode } from "preact";
import { game } from "../game.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";

/** For the finished game on the board. A loaded position's tiles cannot be dealt again. */
export function ChallengeButton({
  record,
  action,
}: {
  record: string;
  action: () => unknown;
}): VNode | null {
  const words = useWords();
  const { over, score, aids, challenge } = game;
  if (record !== game.record || !over || !score || aids.includes("loaded") || challenge)
    return null;
  return <Button action={action}>{words.text("challengeFriend")}</Button>;
}
