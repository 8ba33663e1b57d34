// Runs the audio output only while it is needed, since an open stream keeps a phone awake.

/** Far longer than any sound, so that in brisk play the output need not start for each move. */
const LINGER_MS = 8000;

let timer = 0;

export const hasAudio = () => "AudioContext" in window;

export function wakeAudio() {
  if (audio_context?.state !== "running") audio_context?.resume().catch(() => {});
  restLater();
}

function restLater() {
  clearTimeout(timer);
  timer = setTimeout(() => audio_context?.suspend(), LINGER_MS);
}

export function watchAudio() {
  // Browsers keep sound off until a gesture, and again after an interruption.
  for (const type of ["touchend", "pointerup", "keydown", "click"]) {
    addEventListener(type, wakeAudio, { capture: true });
  }
  restLater();
}
