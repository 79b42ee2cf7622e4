import { prefs } from "./prefs";

let audio: AudioContext | undefined;

// Browsers let sound start only from a tap, so each tap keeps it ready.
addEventListener("pointerup", () => {
  if (prefs.value.chime) wake();
});

function wake(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

/** Two soft notes, for those who asked for them. */
export function chime(): void {
  if (!prefs.value.chime) return;
  const context = wake();
  [660, 880].forEach((frequency, i) => {
    const start = context.currentTime + i * 0.14;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.5);
  });
}
