/**
 * Calls `giveUp` once the page has been awake for that many seconds. Gives the function that ends the wait.
 * One long timer would be overdue as a phone wakes, before the work has had any time.
 */
export function giveUpAfter(seconds: number, giveUp: () => void): () => void {
  const stop = (): void => clearInterval(timer);
  const timer = setInterval(() => {
    if (--seconds > 0) return;
    stop();
    giveUp();
  }, 1000);
  return stop;
}
