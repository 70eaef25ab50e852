// The game's sounds, all synthesised.
import { rankOf } from "#board";

/** A major pentatonic scale, in semitones: any two of its notes sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const LOWEST_HZ = 196;
const NOTE_GAP_S = 0.11;
/** A running context keeps the device's audio awake. This is well past the longest tune. */
const IDLE_MS = 3000;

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

/** Keeps the context running until it has been idle. False if a note could not sound now. */
function wake(context: AudioContext): boolean {
  const { state } = context;
  // A browser holds sound back until the player has acted.
  if (state === "suspended" && navigator.userActivation?.hasBeenActive === false) return false;
  // Even one that says "running" may be about to suspend.
  context.resume().catch(() => {});
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => void context.suspend().catch(() => {}), IDLE_MS);
  // A phone call interrupts it, for as long as that lasts.
  return state !== "interrupted";
}

/** A move's sound rises with the largest tile that it made, which is 0 if nothing merged. */
export function play(merged: number, wins: boolean, ends: boolean): void {
  if (!globalThis.AudioContext) return;
  const context = (audio ??= new AudioContext());
  // Notes must not pile up, to sound all at once later.
  if (!wake(context)) return;
  if (merged) note(context, Math.min(rankOf(merged), 17), 0, 0.22, 0.16);
  else note(context, 0, 0, 0.06, 0.06);
  const tune = wins ? [10, 12, 13, 15] : ends ? [4, 3, 1, 0] : [];
  tune.forEach((step, at) => note(context, step, (at + 2) * NOTE_GAP_S, 0.4, 0.14));
}
