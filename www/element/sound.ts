// The game's sounds, all synthesised.
import { rankOf } from "#board";

/** A major pentatonic scale, in semitones: any two of its notes sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const LOWEST_HZ = 196;
const NOTE_GAP_S = 0.11;
/** A running context keeps the device's audio awake. This is well past the longest tune. */
const IDLE_MS = 3000;
/** A note that would come later than this is dropped. */
const LATEST_MS = 250;

/** A device with no sound plays on in silence. */
const ignore = (): void => {};

let audio: AudioContext | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** `step` counts up the scale. */
function note(
  context: AudioContext,
  step: number,
  delay: number,
  length: number,
  volume: number,
): void {
  const semitones = 12 * Math.floor(step / SCALE.length) + (SCALE[step % SCALE.length] ?? 0);
  const frequency = LOWEST_HZ * 2 ** (semitones / 12);
  const [start, gain] = [context.currentTime + delay, new GainNode(context, { gain: 0 })];
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  const oscillator = new OscillatorNode(context, { type: "triangle", frequency });
  oscillator.connect(gain).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** Keeps the context running until it has been idle. A browser may hold that back for long. */
async function wake(): Promise<AudioContext> {
  const context = (audio ??= new AudioContext());
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => void context.suspend().catch(() => {}), IDLE_MS);
  // Even one that says "running" may be about to suspend.
  await context.resume();
  return context;
}

const untilStarted = new AbortController();
const startNow = (): void => void wake().then(() => untilStarted.abort(), ignore);

/** An iPhone starts sound only in a tap or a key press, and a swipe is neither. */
export function startOnInput(): void {
  for (const name of ["touchend", "click", "keydown"])
    addEventListener(name, startNow, { capture: true, signal: untilStarted.signal });
}

/** A move's sound rises with the largest tile that it made, which is 0 if nothing merged. */
export function play(merged: number, wins: boolean, ends: boolean): void {
  const asked = performance.now();
  wake().then((context) => {
    // Notes must not pile up, to sound all at once later. A phone call interrupts the context.
    if (performance.now() - asked > LATEST_MS || context.state === "interrupted") return;
    if (merged) note(context, Math.min(rankOf(merged), 17), 0, 0.22, 0.16);
    else note(context, 0, 0, 0.06, 0.06);
    const tune = wins ? [10, 12, 13, 15] : ends ? [4, 3, 1, 0] : [];
    tune.forEach((step, at) => note(context, step, (at + 2) * NOTE_GAP_S, 0.4, 0.14));
  }, ignore);
}
